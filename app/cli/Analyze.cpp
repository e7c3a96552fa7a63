#include "app/cli/LoadedProject.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"
#include "core/reports/Report.h"

#include <QFileInfo>

namespace tiltyard::cli {
namespace {

QString reportNames() {
    QStringList names;
    for (const reports::ReportKind kind : allValues<reports::ReportKind>()) {
        names += io::toQt(keyOf(kind));
    }
    return names.join(", ");
}

Result<reports::ReportOptions> reportOptionsOf(const Arguments& args) {
    const auto duels = args.integer("duels", 1, 1'000'000);
    const auto threads = duels ? args.integer("threads", 1, 256) : duels.error();
    if (!threads) {
        return threads.error();
    }
    reports::ReportOptions options;
    options.scenario = io::toStd(args.value("scenario"));
    options.duels = duels->value_or(options.duels);
    options.threads = threads->value_or(options.threads);
    for (const QString& weapon : args.values("weapon")) {
        options.weapons.push_back(io::toStd(weapon));
    }
    for (const QString& stance : args.values("stance")) {
        options.stances.push_back(io::toStd(stance));
    }
    return options;
}

Status checkChosenNames(const LoadedProject& loaded, const reports::ReportOptions& options) {
    for (const std::string& weapon : options.weapons) {
        const Character* unarmed = loaded.project.characters.find(weapon);
        if (!loaded.project.weapons.find(weapon) && (!unarmed || unarmed->table.empty())) {
            return usageError("%1: No weapon is named \"%2\".", io::toStd(loaded.path), weapon);
        }
    }
    for (const std::string& stance : options.stances) {
        if (!loaded.project.stances.find(stance)) {
            return usageError("%1: No stance is named \"%2\".", io::toStd(loaded.path), stance);
        }
    }
    const auto scenario =
        options.scenario.empty() ? std::size_t{0} : chosenScenario(loaded, io::toQt(options.scenario));
    return scenario ? Status() : scenario.error();
}

/// On failure, prints the errors and returns nothing.
std::optional<LoadedProject> loadForReport(const QString& path, const Arguments& args,
                                           const reports::ReportOptions& options) {
    auto loaded = loadWithModels(path, args);
    if (const Status chosen = loaded ? checkChosenNames(*loaded, options) : loaded.error(); !chosen) {
        fail(chosen.error());
        return std::nullopt;
    }
    return reportErrors(*loaded, validation::errorsIn(loaded->project, loaded->models))
               ? std::nullopt
               : std::optional(std::move(*loaded));
}

ExitCode runAnalyze(const Arguments& args) {
    const auto kind = fromKey<reports::ReportKind>(io::toStd(args.value("report")));
    const auto options = kind ? reportOptionsOf(args)
                              : usageError("There is no report \"%1\". There are: %2.", io::toStd(args.value("report")),
                                           io::toStd(reportNames()));
    if (!options) {
        return fail(options.error());
    }
    const auto now = loadForReport(args.operands()[0], args, *options);
    const auto old = args.has("against") ? loadForReport(args.value("against"), args, *options) : std::nullopt;
    if (!now || (args.has("against") && !old)) {
        return ExitCode::InvalidInput;
    }
    const QStringList inputs = inputFilesOf(*now) + (old ? inputFilesOf(*old) : QStringList());
    if (const Status writable = args.has("html") ? io::checkWritable(args.value("html"), inputs) : Status();
        !writable) {
        return fail(writable.error());
    }
    reports::Report report = reports::runReport(*kind, now->project, now->models, *options);
    if (old) {
        report =
            reports::comparedWith(std::move(report), reports::runReport(*kind, old->project, old->models, *options));
    }
    print(args.has("json") ? reports::reportJson(report) : reports::reportText(report));
    if (args.has("html")) {
        const std::string page = reports::reportHtml(report, io::toStd(QFileInfo(now->path).completeBaseName()));
        if (const Status written = io::writeFile(args.value("html"), page); !written) {
            return fail(written.error());
        }
    }
    return ExitCode::Success;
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
