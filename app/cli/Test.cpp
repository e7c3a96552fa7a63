#include "app/cli/OpenProject.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"
#include "core/sim/Expectations.h"
#include "core/sim/Simulate.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <algorithm>

namespace tiltyard::cli {
namespace {

struct ScenarioResult {
    std::string name;
    std::size_t expectations = 0;
    QStringList failures;
};

/// XML cannot hold these characters, even escaped.
QString fitForXml(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(forbidden, QChar(QChar::ReplacementCharacter));
}

/// A test case for each scenario. It has no times, so that the same results are the same bytes.
QByteArray junitOf(const QString& suite, const std::vector<ScenarioResult>& results, qsizetype failed) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", fitForXml(suite));
        xml.writeAttribute("tests", QString::number(results.size()));
        xml.writeAttribute("failures", QString::number(failed));
        xml.writeAttribute("errors", "0");
    }
    for (const ScenarioResult& result : results) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", fitForXml(suite));
        xml.writeAttribute("name", fitForXml(toQt(result.name)));
        xml.writeAttribute("assertions", QString::number(result.expectations));
        if (!result.failures.isEmpty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", fitForXml(result.failures.first()));
            xml.writeCharacters(fitForXml(result.failures.join('\n')));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

Exit runTest(const Call& call) {
    const auto open = openWithModels(call.operands()[0], call);
    if (!open) {
        return refuse(open.error());
    }
    if (stoppedBy(*open, errorsIn(open->project, open->models))) {
        return Exit::Unusable;
    }
    std::vector<ScenarioResult> results;
    std::optional<Stage> stage;
    for (const Scenario& scenario : open->project.scenarios) {
        stage = Stage(open->project, open->models, scenario, stage ? &*stage : nullptr);
        ScenarioResult& result = results.emplace_back(ScenarioResult{scenario.name, scenario.expect.size()});
        for (const Verdict& verdict : judge(scenario, simulate(*stage))) {
            if (!verdict.met) {
                result.failures += toQt(render(verdict.sentence));
            }
        }
        print((result.failures.isEmpty() ? "PASS " : "FAIL ") + scenario.name +
              (scenario.expect.empty() ? " (expects nothing)\n" : "\n"));
        for (const QString& failure : result.failures) {
            print("  " + toStd(failure) + '\n');
        }
    }
    const auto failed = std::ranges::count_if(results, [](const auto& result) { return !result.failures.isEmpty(); });
    print(std::to_string(std::ssize(results) - failed) + " passed, " + std::to_string(failed) + " failed\n");
    if (call.has("junit")) {
        const QByteArray report = junitOf(QFileInfo(open->path).completeBaseName(), results, failed);
        if (const Status written = writeFile(call.value("junit"), report); !written) {
            return refuse(written.error());
        }
    }
    return failed > 0 ? Exit::Found : Exit::Fine;
}

} // namespace

Subcommand testCommand() {
    return {"test",
            {"PROJECT"},
            "Runs every scenario against its expectations.",
            {{"junit", "Also writes the results as JUnit XML.", "FILE"}, setOption()},
            {},
            runTest};
}

} // namespace tiltyard::cli
