#include "app/cli/OpenProject.h"
#include "core/analysis/reports/Report.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <QFileInfo>

namespace tiltyard::cli {
namespace {

QString reportNames() {
    QStringList names;
    for (const ReportKind kind : every<ReportKind>()) {
        names += toQt(keyOf(kind));
    }
    return names.join(", ");
}

Result<ReportOptions> reportOptionsOf(const Call& call) {
    const auto duels = call.wholeNumber("duels", 1, 1'000'000);
    const auto threads = duels ? call.wholeNumber("threads", 1, 256) : duels.error();
    if (!threads) {
        return threads.error();
    }
    ReportOptions options;
    options.scenario = toStd(call.value("scenario"));
    options.duels = duels->value_or(options.duels);
    options.threads = threads->value_or(options.threads);
    for (const QString& weapon : call.values("weapon")) {
        options.weapons.push_back(toStd(weapon));
    }
    for (const QString& stance : call.values("stance")) {
        options.stances.push_back(toStd(stance));
    }
    return options;
}

Status checkChosenNames(const OpenProject& open, const ReportOptions& options) {
    for (const std::string& weapon : options.weapons) {
        if (!open.project.weapons.find(weapon)) {
            return wrongCall("%1: No weapon is named \"%2\".", toStd(open.path), weapon);
        }
    }
    for (const std::string& stance : options.stances) {
        if (!open.project.stances.find(stance)) {
            return wrongCall("%1: No stance is named \"%2\".", toStd(open.path), stance);
        }
    }
    const auto scenario = options.scenario.empty() ? std::size_t{0} : chosenScenario(open, toQt(options.scenario));
    return scenario ? Status() : scenario.error();
}

/// Nothing if it has told of an error.
std::optional<OpenProject> openForReport(const QString& path, const Call& call, const ReportOptions& options) {
    auto open = openWithModels(path, call);
    if (const Status chosen = open ? checkChosenNames(*open, options) : open.error(); !chosen) {
        refuse(chosen.error());
        return std::nullopt;
    }
    return stoppedBy(*open, errorsIn(open->project, open->models)) ? std::nullopt : std::optional(std::move(*open));
}

Exit runAnalyze(const Call& call) {
    const auto kind = fromKey<ReportKind>(toStd(call.value("report")));
    const auto options = kind ? reportOptionsOf(call)
                              : wrongCall("There is no report \"%1\". There are: %2.", toStd(call.value("report")),
                                          toStd(reportNames()));
    if (!options) {
        return refuse(options.error());
    }
    const auto now = openForReport(call.operands()[0], call, *options);
    const auto old = call.has("against") ? openForReport(call.value("against"), call, *options) : std::nullopt;
    if (!now || (call.has("against") && !old)) {
        return Exit::Unusable;
    }
    Report report = runReport(*kind, now->project, now->models, *options);
    if (old) {
        report = comparedWith(std::move(report), runReport(*kind, old->project, old->models, *options));
    }
    print(call.has("json") ? reportJson(report) : reportText(report));
    if (call.has("html")) {
        const std::string page = reportHtml(report, toStd(QFileInfo(now->path).completeBaseName()));
        if (const Status written = writeFile(call.value("html"), page); !written) {
            return refuse(written.error());
        }
    }
    return Exit::Fine;
}

} // namespace

Subcommand analyzeCommand() {
    return {"analyze",
            {"PROJECT"},
            "Prints a balance report.",
            {{"report", "One of: " + reportNames() + '.', "REPORT"},
             {"against", "Shows what changed since this other version of the project.", "OLD"},
             {"json", "Prints the report as JSON."},
             {"html", "Also writes it as one page for a browser.", "FILE"},
             {"scenario", "The scenario whose fighters carry the weapons. Left out, the first.", "NAME"},
             {"weapon", "A weapon that duels. It may be repeated. Left out, those in the scenario.", "NAME"},
             {"stance", "A stance that duels. It may be repeated. Left out, all.", "NAME"},
             {"duels", "How many duels in all. Left out, 1000.", "N"},
             {"threads", "How many threads to use, which changes no result. Left out, one a core.", "N"},
             setOption()},
            {"report"},
            runAnalyze};
}

} // namespace tiltyard::cli
