#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/Cancelled.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <functional>

// Balance reports. Every figure comes from running the simulation, and keeps the case behind it.
namespace tiltyard {

enum class ReportKind : std::uint8_t { Frames, Matchups, BlockDistance, Duels, Rules };

/// The keys are `frames`, `matchups`, `block-distance`, `duels` and `rules`.
std::span<const Choice> choicesOf(ReportKind);

/// A case behind a figure, with a project that holds just what it needs.
struct Replay {
    Project project;
    Scenario scenario;
    Message caption;
};

/// Stages a case from any version of the project, so that a replay follows edits. May be empty.
using ReplayMaker = std::function<Replay(const Project&, const ModelSet&)>;

struct ReportCell {
    std::variant<std::monostate, double, std::string, Message> value;
    ReplayMaker replay;
    std::optional<double> before; ///< The baseline's figure, if that was different.
};

struct ReportColumn {
    std::string key;
    Message label; ///< With its unit.
    int decimals = 2;
    bool pictured = true; ///< Whether the table's figure shows it.
};

/// The ground that a blade passes over while it can strike. The fighter stands at the origin and faces +Z.
struct GroundPlan {
    double step = 0;
    std::vector<Vec2> struck; ///< The x and z of each square's middle.
};

struct ReportRow {
    enum class Change : std::uint8_t { None, Changed, Added, Removed };

    std::vector<ReportCell> cells;
    Change change = Change::None; ///< Since the baseline.
    GroundPlan plan;
};

/// How a table is best pictured.
enum class ReportFigure : std::uint8_t {
    None,
    HeatMap,    ///< The first half of the key columns names a row, the rest a column. Figures are shares of 100.
    Curves,     ///< The first column is the x axis, and each other is a curve.
    Intervals,  ///< The first three figures of a row are a value and the ends of its interval.
    GroundPlan, ///< Each row has a plan.
};

struct ReportTable {
    std::string key;
    Message title;
    Message method;
    std::size_t keyColumns = 1; ///< The first columns, which together name a row.
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows;
    ReportFigure figure = ReportFigure::None;
};

/// Something in a report that a designer should act on.
struct Finding {
    std::string key; ///< Its kind, such as `beaten` or `unblockable`.
    Message sentence;
    ReplayMaker replay;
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
    std::vector<std::string> weapons; ///< That duel. Empty is those of the scenario's fighters.
    std::vector<std::string> stances; ///< Likewise. Empty is all.
    int threads = 0;                  ///< 0 is every core. It changes no result.

    bool operator==(const ReportOptions&) const = default;
};

class ReportCache;

/// How a caller follows a run. The functions are called on other threads: `cancelled` on several at once.
struct ReportWatch {
    Cancelled cancelled;
    std::function<void(std::size_t done, std::size_t total)> progress;
    std::function<void(Report)> partial; ///< The report so far, now and then.
    ReportCache* cache = nullptr;        ///< Results of earlier runs: only what an edit touched runs again.
};

Report runReport(ReportKind kind, const Project& project, const ModelSet& models, const ReportOptions& options = {},
                 const ReportWatch& watch = {});

/// `now` with each row marked as changed or added since `baseline`, and with the rows that have gone.
Report comparedWith(Report now, const Report& baseline);

/// A cell as it is shown. A figure has the column's decimals.
std::string textOf(const ReportCell& cell, const ReportColumn& column, const Language& language = {});

/// The text of the key cells from `first` up to `last`, such as "sword / light / slash".
std::string nameOfRow(const ReportTable& table, const ReportRow& row, std::size_t first, std::size_t last,
                      const Language& language = {});

/// A compared report prints only what changed as text, and everything with its marks in the other forms.
std::string reportText(const Report& report, const Language& language = {});
std::string reportJson(const Report& report);
std::string reportCsv(const ReportTable& table);
std::string reportHtml(const Report& report, std::string_view projectName, const Language& language = {});

} // namespace tiltyard
