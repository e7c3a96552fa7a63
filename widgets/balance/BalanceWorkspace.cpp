#include "widgets/balance/BalanceWorkspace.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/balance/ReportFiles.h"
#include "widgets/balance/ReportPage.h"
#include "widgets/balance/ReportRuns.h"
#include "widgets/balance/Screening.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QLocale>
#include <QTime>

#include <algorithm>

namespace tiltyard {

namespace {

/// What a row is about, for the inspector: its attack, or else its stance, its weapon, or the settings.
Path subjectOfRow(const Project& project, const ReportTable& table, const ReportRow& row) {
    for (const auto& [key, list] : {std::pair{"attack", "attacks"}, {"stance", "stances"}, {"weapon", "weapons"}}) {
        const auto column = std::ranges::find(table.columns, key, &ReportColumn::key);
        if (column == table.columns.end()) {
            continue;
        }
        const std::vector<std::string> names = namesIn(project, Path(list));
        const auto named = std::ranges::find(
            names, textOf(row.cells[static_cast<std::size_t>(column - table.columns.begin())], *column));
        if (named != names.end()) {
            return Path(list) / static_cast<std::size_t>(named - names.begin());
        }
    }
    return Path("settings");
}

class BalanceWorkspace : public Workspace {
    Q_DECLARE_TR_FUNCTIONS(BalanceWorkspace)

public:
    explicit BalanceWorkspace(Editor& editor)
        : editor_(editor), document_(editor.document()), runs_(document_), screening_(editor) {
        addRunCommands();
        addResultCommands();
        connect(&runs_, &ReportRuns::stateChanged, this, [this] { editor_.refreshCommands(); });
        connect(&document_, &Document::replaced, this, [this] { screening_.forget(); });
        connect(&document_, &Document::changed, this, [this] { screening_.dropPlan(); });
    }

    QString id() const override { return "balance"; }
    QString title() const override { return tr("Balance"); }

    std::vector<Path> outline() const override {
        return {Path("settings"), Path("stances"), Path("weapons"), Path("attacks"), Path("guards")};
    }

    std::vector<Panel> makePanels() override {
        std::vector<Panel> panels;
        for (const ReportKind kind : every<ReportKind>()) {
            auto* page = pages_.emplace_back(new ReportPage(kind, editor_, runs_));
            connect(page, &ReportPage::cellChosen, this, &BalanceWorkspace::replayCell);
            connect(page, &ReportPage::findingChosen, this,
                    [this](const Finding& finding) { replay(finding.replay, {}); });
            panels.push_back({translated(labelOf(kind)), page});
        }
        return panels;
    }

    void enter() override { screening_.resume(); }
    void draw(Picture& picture) override { screening_.draw(picture); }

private:
    void replay(const ReplayMaker& maker, const GroundPlan& plan) {
        if (maker) {
            screening_.show(maker, plan);
        } else {
            editor_.announce(tr("No single case lies behind this."));
        }
    }

    void replayCell(const ReportTable& table, std::size_t row, std::size_t column) {
        const ReportRow& chosen = table.rows[row];
        document_.select(subjectOfRow(document_.project(), table, chosen));
        replay(chosen.cells[column].replay, chosen.plan);
    }

    bool shownReportIs(ReportRuns::State state) const {
        return runs_.wanted() && runs_.state(*runs_.wanted()) == state;
    }
    SharedTable shownTable() const {
        return runs_.wanted() ? pages_[static_cast<std::size_t>(*runs_.wanted())]->table() : nullptr;
    }

    /// If it is up to date and not the project's already.
    std::optional<double> recommendation() const {
        if (runs_.state(ReportKind::BlockDistance) != ReportRuns::State::Fresh) {
            return std::nullopt;
        }
        const std::optional<double> distance = runs_.report(ReportKind::BlockDistance)->recommendedBlockDistance;
        return distance == document_.project().settings.blockDistance ? std::nullopt : distance;
    }

    void applyRecommendation() {
        if (const std::optional<double> distance = recommendation()) {
            document_.edit(tr("Set block distance"),
                           [&](Project& project) { project.settings.blockDistance = *distance; });
            editor_.announce(tr("The block distance is now %1 cm.").arg(numberText(*distance * 100)));
        }
    }

    void toggleBaseline() {
        const QString name =
            tr("the project as it was at %1").arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
        runs_.setBaseline(runs_.baseline() ? std::nullopt
                                           : std::optional(Baseline{document_.project(), document_.models(), name}));
    }

    void add(Command command) {
        command.workspace = id();
        editor_.addCommand(std::move(command));
    }

    void addRunCommands() {
        using enum ReportRuns::State;
        add({.id = "balance.run",
             .text = tr("Run Report"),
             .icon = "play",
             .help = tr("Goes on with a report that was cancelled."),
             .run = [this] { runs_.run(); },
             .enabled = [this] { return shownReportIs(Cancelled) || shownReportIs(Stale); }});
        add({.id = "balance.cancel",
             .text = tr("Cancel Report"),
             .icon = "stop",
             .help = tr("Stops the report. What has been simulated is kept for next time."),
             .run = [this] { runs_.cancel(); },
             .enabled = [this] { return shownReportIs(Running); }});
        add({.id = "balance.baseline",
             .text = tr("Keep a Baseline"),
             .icon = "pin",
             .help = tr("Remembers the project as it is, and marks every figure that later edits change."),
             .startsGroup = true,
             .run = [this] { toggleBaseline(); },
             .checked = [this] { return runs_.baseline().has_value(); }});
        add({.id = "balance.compare",
             .text = tr("Compare with Another Version…"),
             .icon = "open",
             .help = tr("Takes another project file as the baseline."),
             .run = [this] { askForBaseline(editor_, runs_); }});
    }

    void addResultCommands() {
        add({.id = "balance.applyBlockDistance",
             .text = tr("Use the Recommended Distance"),
             .icon = "fix",
             .help = tr("Sets the block distance to the one that goes wrong least often."),
             .startsGroup = true,
             .run = [this] { applyRecommendation(); },
             .enabled = [this] { return recommendation().has_value(); }});
        add({.id = "balance.save",
             .text = tr("Save Report…"),
             .icon = "export",
             .help = tr("Writes the report as a web page to send round, or as CSV or JSON."),
             .run = [this] { askToSaveReport(editor_, runs_.report(*runs_.wanted()), shownTable()); },
             .enabled = [this] { return shownReportIs(ReportRuns::State::Fresh) && shownTable(); }});
    }

    Editor& editor_;
    Document& document_;
    ReportRuns runs_;
    Screening screening_;
    std::vector<ReportPage*> pages_; ///< By kind.
};

} // namespace

std::unique_ptr<Workspace> makeBalanceWorkspace(Editor& editor) {
    return std::make_unique<BalanceWorkspace>(editor);
}

} // namespace tiltyard
