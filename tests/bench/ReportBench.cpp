#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/reports/Report.h"
#include "tests/bench/Bench.h"

using namespace tiltyard;

TILTYARD_BENCH(reports) {
    const Result<codec::ParsedProject> duel = io::loadProject(":/samples/duel.tiltyard");
    bench::require(static_cast<bool>(duel), "the Duel sample loads");
    if (!duel) {
        return;
    }
    const ModelSet models = io::loadModels(duel->project);
    const auto secondsFor = [&](reports::ReportKind kind) {
        const auto work = [&] {
            const reports::Report report = reports::runReport(kind, duel->project, models, {.threads = 2});
            bench::require(report.complete && !report.tables[0].rows.empty(), "the report has rows");
        };
        return bench::wallSeconds(work, 2);
    };
    bench::reportAtMost("frames, Duel sample, 2 threads", secondsFor(reports::ReportKind::Frames), "s", 1);
    bench::reportAtMost("matchups, Duel sample, 2 threads", secondsFor(reports::ReportKind::Matchups), "s", 5);
    bench::reportAtMost("1,000 duels, Duel sample, 2 threads", secondsFor(reports::ReportKind::Duels), "s", 20);
    bench::report("block-distance, Duel sample, 2 threads", secondsFor(reports::ReportKind::BlockDistance), "s");
}
