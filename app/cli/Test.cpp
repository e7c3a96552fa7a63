#include "app/cli/LoadedProject.h"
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
QString sanitizeForXml(QString text) {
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
        xml.writeAttribute("name", sanitizeForXml(suite));
        xml.writeAttribute("tests", QString::number(results.size()));
        xml.writeAttribute("failures", QString::number(failed));
        xml.writeAttribute("errors", "0");
    }
    for (const ScenarioResult& result : results) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", sanitizeForXml(suite));
        xml.writeAttribute("name", sanitizeForXml(io::toQt(result.name)));
        xml.writeAttribute("assertions", QString::number(result.expectations));
        if (!result.failures.isEmpty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", sanitizeForXml(result.failures.first()));
            xml.writeCharacters(sanitizeForXml(result.failures.join('\n')));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

ExitCode runTest(const Arguments& args) {
    const auto loaded = loadWithModels(args.operands()[0], args);
    if (!loaded) {
        return fail(loaded.error());
    }
    if (reportErrors(*loaded, validation::errorsIn(loaded->project, loaded->models))) {
        return ExitCode::InvalidInput;
    }
    if (const Status writable =
            args.has("junit") ? io::checkWritable(args.value("junit"), inputFilesOf(*loaded)) : Status();
        !writable) {
        return fail(writable.error());
    }
    std::vector<ScenarioResult> results;
    std::optional<sim::WorldDef> def;
    for (const Scenario& scenario : loaded->project.scenarios) {
        def = sim::WorldDef(loaded->project, loaded->models, scenario, def ? &*def : nullptr);
        ScenarioResult& result = results.emplace_back(ScenarioResult{scenario.name, scenario.expect.size()});
        const std::vector<Event> log = sim::simulate(*def, {.states = sim::expectsStates(scenario)});
        for (const sim::ExpectationResult& outcome : sim::evaluateExpectations(scenario, log)) {
            if (!outcome.passed) {
                result.failures += io::toQt(toString(outcome.sentence));
            }
        }
        print((result.failures.isEmpty() ? "PASS " : "FAIL ") + scenario.name +
              (scenario.expect.empty() ? " (expects nothing)\n" : "\n"));
        for (const QString& failure : result.failures) {
            print("  " + io::toStd(failure) + '\n');
        }
    }
    const auto failed = std::ranges::count_if(results, [](const auto& result) { return !result.failures.isEmpty(); });
    print(std::to_string(std::ssize(results) - failed) + " passed, " + std::to_string(failed) + " failed\n");
    if (args.has("junit")) {
        const QByteArray report = junitOf(QFileInfo(loaded->path).completeBaseName(), results, failed);
        if (const Status written = io::writeFile(args.value("junit"), report); !written) {
            return fail(written.error());
        }
    }
    return failed > 0 ? ExitCode::ProblemsFound : ExitCode::Success;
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
