#include "widgets/balance/BalanceWorkspace.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/balance/ReportFiles.h"
#include "widgets/balance/ReportPage.h"
#include "widgets/balance/ReportReplay.h"
#include "widgets/balance/ReportRunner.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QLocale>
#include <QTime>

#include <algorithm>

namespace tiltyard::balance {

namespace {

/// What a row is about, for the inspector: its attack, or else its stance, its weapon, or the settings.
Path pathOfRow(const Project& project, const reports::ReportTable& table, const reports::ReportRow& row) {
    for (const auto& [key, list] : {std::pair{"attack", "attacks"}, {"stance", "stances"}, {"weapon", "weapons"}}) {
        const auto column = std::ranges::find(table.columns, key, &reports::ReportColumn::key);
        if (column == table.columns.end()) {
            continue;
        }
        const std::vector<std::string> names = namesIn(project, Path(list));
        const auto named = std::ranges::find(
            names, reports::textOf(row.cells[static_cast<std::size_t>(column - table.columns.begin())], *column));
        if (named != names.end()) {
            return Path(list) / static_cast<std::size_t>(named - names.begin());
        }
    }
    return Path("settings");
}

class BalanceWorkspace : public workspace::Workspace {
    Q_DECLARE_TR_FUNCTIONS(BalanceWorkspace)

public:
    explicit BalanceWorkspace(workspace::Editor& editor)
        : editor_(editor), document_(editor.document()), runner_(document_), caseReplay_(editor) {
        addRunCommands();
        addResultCommands();
        connect(&runner_, &ReportRunner::stateChanged, this, [this] { editor_.refreshCommands(); });
        connect(&document_, &document::Document::replaced, this, [this] { caseReplay_.clear(); });
        connect(&document_, &document::Document::changed, this, [this] { caseReplay_.clearFootprint(); });
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Balance; }
    QString title() const override { return tr("Balance"); }

    std::vector<Path> outline() const override {
        return {Path("settings"), Path("stances"), Path("weapons"), Path("attacks"), Path("guards")};
    }

    std::vector<workspace::Panel> makePanels() override {
        std::vector<workspace::Panel> panels;
        for (const reports::ReportKind kind : allValues<reports::ReportKind>()) {
            auto* page = pages_.emplace_back(new ReportPage(kind, editor_, runner_));
            connect(page, &ReportPage::cellChosen, this, &BalanceWorkspace::replayCell);
            connect(page, &ReportPage::findingChosen, this,
                    [this](const reports::Finding& finding) { replay(finding.replay, {}); });
            panels.push_back({io::translated(labelOf(kind)), page});
        }
        return panels;
    }

    int panelHeight() const override { return 310; }
    bool editsInViewport() const override { return false; }

    void enter() override { caseReplay_.resume(); }
    void draw(render::RenderList& renderList) override { caseReplay_.draw(renderList); }

private:
    void replay(const reports::ReplayFactory& factory, const reports::Footprint& footprint) {
        if (factory) {
            caseReplay_.show(factory, footprint);
        } else {
            editor_.showStatus(tr("This figure has no single case to replay."));
        }
    }

    void replayCell(const reports::ReportTable& table, std::size_t row, std::size_t column) {
        const reports::ReportRow& chosen = table.rows[row];
        document_.select(pathOfRow(document_.project(), table, chosen));
        replay(chosen.cells[column].replay, chosen.footprint);
    }

    bool shownReportIs(ReportRunner::State state) const {
        return runner_.activeKind() && runner_.state(*runner_.activeKind()) == state;
    }
    SharedTable shownTable() const {
        return runner_.activeKind() ? pages_[static_cast<std::size_t>(*runner_.activeKind())]->table() : nullptr;
    }

    /// The recommended block distance, if the report is up to date and the project does not use it already.
    std::optional<double> recommendation() const {
        if (runner_.state(reports::ReportKind::BlockDistance) != ReportRunner::State::UpToDate) {
            return std::nullopt;
        }
        const std::optional<double> distance =
            runner_.report(reports::ReportKind::BlockDistance)->recommendedBlockDistance;
        return distance == document_.project().settings.blockDistance ? std::nullopt : distance;
    }

    void applyRecommendation() {
        if (const std::optional<double> distance = recommendation()) {
            document_.edit(tr("Set block distance"),
                           [&](Project& project) { project.settings.blockDistance = *distance; });
            editor_.showStatus(tr("The block distance is now %1 cm.").arg(controls::numberText(*distance * 100)));
        }
    }

    void toggleBaseline() {
        const QString name =
            tr("the project as it was at %1").arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
        runner_.setBaseline(
            runner_.baseline() ? std::nullopt : std::optional(Baseline{document_.project(), document_.models(), name}));
    }

    void add(workspace::Command command) {
        command.workspace = id();
        editor_.addCommand(std::move(command));
    }

    void addRunCommands() {
        using enum ReportRunner::State;
        add({.id = workspace::commands::balanceRun,
             .text = tr("Run Report"),
             .icon = "play",
             .help = tr("Resumes a cancelled report."),
             .run = [this] { runner_.run(); },
             .enabled = [this] { return shownReportIs(Cancelled) || shownReportIs(Stale); }});
        add({.id = workspace::commands::balanceCancel,
             .text = tr("Cancel Report"),
             .icon = "stop",
             .help = tr("Stops the report. What has been simulated is kept for next time."),
             .run = [this] { runner_.cancel(); },
             .enabled = [this] { return shownReportIs(Running); }});
        add({.id = workspace::commands::balanceBaseline,
             .text = tr("Keep a Baseline"),
             .icon = "pin",
             .help = tr("Remembers the project as it is, and marks every figure that later edits change."),
             .startsGroup = true,
             .run = [this] { toggleBaseline(); },
             .checked = [this] { return runner_.baseline().has_value(); }});
        add({.id = "balance.compare",
             .text = tr("Compare with Another Version…"),
             .icon = "open",
             .help = tr("Takes another project file as the baseline."),
             .run = [this] { openBaselineDialog(editor_, runner_); }});
    }

    void addResultCommands() {
        add({.id = workspace::commands::balanceApplyBlockDistance,
             .text = tr("Use the Recommended Distance"),
             .icon = "fix",
             .help = tr("Sets the block distance to the one with the fewest errors."),
             .startsGroup = true,
             .run = [this] { applyRecommendation(); },
             .enabled = [this] { return recommendation().has_value(); }});
        add({.id = workspace::commands::balanceSave,
             .text = tr("Save Report…"),
             .icon = "export",
             .help = tr("Writes the report as a web page to share, or as CSV or JSON."),
             .run = [this] { openSaveReportDialog(editor_, runner_.report(*runner_.activeKind()), shownTable()); },
             .enabled = [this] { return shownReportIs(ReportRunner::State::UpToDate) && shownTable(); }});
    }

    workspace::Editor& editor_;
    document::Document& document_;
    ReportRunner runner_;
    ReportReplay caseReplay_;
    std::vector<ReportPage*> pages_; ///< By kind.
};

} // namespace

std::unique_ptr<workspace::Workspace> makeBalanceWorkspace(workspace::Editor& editor) {
    return std::make_unique<BalanceWorkspace>(editor);
}

} // namespace tiltyard::balance
