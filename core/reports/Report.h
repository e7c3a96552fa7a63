#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/CancelCheck.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <functional>

// Balance reports. Every number comes from running the simulation, and keeps a replay of the case behind it.
namespace tiltyard::reports {

enum class ReportKind : std::uint8_t { Frames, Matchups, BlockDistance, Duels, Rules, Combos, Counters };

/// The keys are `frames`, `matchups`, `block-distance`, `duels`, `rules`, `combos` and `counters`.
std::span<const Choice> choicesOf(ReportKind);

/// The case behind a number, with a project that holds only what it needs.
struct Replay {
    Project project;
    Scenario scenario;
    Message caption;
};

/// Builds a case from any version of the project, so that a replay follows edits. May be empty.
using ReplayFactory = std::function<Replay(const Project&, const ModelSet&)>;

struct ReportCell {
    std::variant<std::monostate, double, std::string, Message> value;
    ReplayFactory replay;
    std::optional<double> baselineValue; ///< The baseline's number, if that was different.
};

struct ReportColumn {
    std::string key;
    Message label; ///< With its unit.
    int decimals = 2;
    bool charted = true; ///< Whether the table's chart shows it.
};

/// The ground that a blade passes over while it can strike. The fighter stands at the origin and faces +Z.
struct Footprint {
    double cellSize = 0;
    std::vector<Vec2> cells; ///< The x and z of each cell's centre.
};

struct ReportRow {
    enum class Change : std::uint8_t { None, Changed, Added, Removed };

    std::vector<ReportCell> cells;
    Change change = Change::None; ///< Since the baseline.
    Footprint footprint;
};

/// The chart that is drawn for a table.
enum class ChartKind : std::uint8_t {
    None,
    HeatMap,   ///< The first half of the key columns names a row, the rest a column. Values are percentages.
    Curves,    ///< The first column is the x axis, and each other is a curve.
    Intervals, ///< The first three numbers of a row are a value and the ends of its interval.
    Footprint, ///< Each row has a footprint.
};

struct ReportTable {
    std::string key;
    Message title;
    Message methodology;
    std::size_t keyColumns = 1; ///< The first columns, which together name a row.
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows;
    ChartKind chart = ChartKind::None;
};

/// Something in a report that a designer should act on.
struct Finding {
    std::string key; ///< Its kind, such as `beaten` or `unblockable`.
    Message sentence;
    ReplayFactory replay;
};

struct Report {
    ReportKind kind = ReportKind::Frames;
    std::vector<ReportTable> tables;
    std::vector<Finding> findings;
    std::optional<double> recommendedBlockDistance;
    bool complete = true;  ///< False while it fills in, and if it was cancelled.
    bool compared = false; ///< With a baseline.
};

struct ReportOptions {
    std::string scenario; ///< Whose fighters carry the weapons. Empty is the first.
    int duels = 1000;
    std::vector<std::string> weapons; ///< The weapons that fight. Empty is those of the scenario's fighters.
    std::vector<std::string> stances; ///< Likewise. Empty is all.
    int threads = 0;                  ///< 0 is every core. It changes no result.

    bool operator==(const ReportOptions&) const = default;
};

class ReportCache;

/// Callbacks for a run. They are called on other threads, `cancelled` on several at once.
struct ReportObserver {
    io::CancelCheck cancelled;
    std::function<void(std::size_t done, std::size_t total)> progress;
    std::function<void(Report)> partial; ///< Receives the partial report at intervals.
    ReportCache* cache = nullptr;        ///< Results of earlier runs: only what an edit touched runs again.
};

Report runReport(ReportKind kind, const Project& project, const ModelSet& models, const ReportOptions& options = {},
                 const ReportObserver& observer = {});

/// `now` with each row marked as changed or added since `baseline`, and with the rows that have gone.
Report comparedWith(Report now, const Report& baseline);

/// A cell's display text. A number has the column's decimals.
std::string textOf(const ReportCell& cell, const ReportColumn& column, const Language& language = {});

/// The text of the key cells from `first` up to `last`, such as "sword / light / slash".
std::string nameOfRow(const ReportTable& table, const ReportRow& row, std::size_t first, std::size_t last,
                      const Language& language = {});

/// For a compared report, the text format prints only what changed. The others print everything, with changes marked.
std::string reportText(const Report& report, const Language& language = {});
std::string reportJson(const Report& report);
std::string reportCsv(const ReportTable& table);
std::string reportHtml(const Report& report, std::string_view projectName, const Language& language = {});

} // namespace tiltyard::reports
