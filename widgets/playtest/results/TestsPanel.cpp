#include "widgets/playtest/results/TestsPanel.h"

#include "core/analysis/Problem.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Simulate.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/results/ResultsPage.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QStackedWidget>
#include <QTreeWidget>

#include <algorithm>

namespace tiltyard {
namespace {

constexpr int scenarioNameRole = Qt::UserRole;
constexpr int expectationRole = Qt::UserRole + 1;
constexpr int momentRole = Qt::UserRole + 2;

QIcon verdictIcon(bool met) {
    return met ? icon("ok", &Theme::good) : icon("error", &Theme::error);
}

} // namespace

TestsPanel::TestsPanel(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), summary_(new ElidedLabel), list_(new QTreeWidget) {
    setObjectName("testsPanel");
    summary_->setObjectName("testSummary");
    list_->setObjectName("testResults");
    list_->setAccessibleName(tr("Test results"));
    list_->setHeaderHidden(true);
    pages_ = layOutResults(*this, "check",
                           tr("Select an event and choose Expect This, and its scenario becomes a test. Run them all "
                              "after an edit to see what it broke."),
                           summary_, list_, {editor.action("playtest.runAll")});
    connect(list_, &QTreeWidget::itemClicked, this, &TestsPanel::open);
    connect(list_, &QTreeWidget::itemActivated, this, &TestsPanel::open);
    connect(&editor.document(), &Document::replaced, this, [this] { pages_->setCurrentIndex(0); });
    connect(&editor.document(), &Document::committed, this, [this] {
        summary_->setText(tr("The project has changed since these results."));
        setLook(summary_, Look::Muted);
    });
}

void TestsPanel::runAll() {
    const auto job = [this, project = editor_.document().project(),
                      folder = editor_.document().folder()](Progress& progress) -> std::function<void()> {
        const ModelSet models = loadModels(project, folder, progress.whetherCancelled());
        if (const std::vector<Problem> errors = errorsIn(project, models); !errors.empty()) {
            return [this, error = Error{{},
                                        say(TY_TEXT("Playtest", "The scenarios cannot run until this is mended: %1"),
                                            placeOf(project, errors[0].path)),
                                        errors[0].message}] { editor_.showError(error); };
        }
        std::vector<Outcome> outcomes;
        std::shared_ptr<const Stage> stage;
        for (const Scenario& scenario : project.scenarios) {
            stage = std::make_shared<const Stage>(project, models, scenario, stage.get());
            std::vector<Event> log;
            const auto watch = [&](const World& world, std::span<const Event> events) {
                log.insert(log.end(), events.begin(), events.end());
                progress.share = (static_cast<double>(outcomes.size()) + world.time / scenario.duration) /
                                 static_cast<double>(project.scenarios.size());
                return !progress.cancelled;
            };
            const bool states = std::ranges::any_of(scenario.expect,
                                                    [](const Expectation& it) { return it.event == EventKind::State; });
            if (!scenario.expect.empty()) {
                run(*stage, watch, {.reasons = false, .states = states});
            }
            outcomes.push_back({scenario.name, judge(scenario, log)});
        }
        return [this, outcomes] { list(outcomes); };
    };
    editor_.runJob(tr("Running all scenarios"), job);
}

void TestsPanel::list(const std::vector<Outcome>& outcomes) {
    list_->clear();
    int total = 0;
    int failed = 0;
    for (const Outcome& outcome : outcomes) {
        const auto count = static_cast<int>(outcome.verdicts.size());
        const auto met = static_cast<int>(std::ranges::count(outcome.verdicts, true, &Verdict::met));
        const QString name = toQt(outcome.scenario);
        auto* scenario = new QTreeWidgetItem(
            list_, {count == 0 ? tr("%1: it expects nothing").arg(name)
                               : tr("%1: %2 of %3 met").arg(name, QString::number(met), QString::number(count))});
        scenario->setIcon(0, count == 0 ? icon("info", &Theme::mutedText) : verdictIcon(met == count));
        scenario->setData(0, scenarioNameRole, name);
        for (const Verdict& verdict : outcome.verdicts) {
            auto* line = new QTreeWidgetItem(scenario, {translated(verdict.sentence)});
            line->setIcon(0, verdictIcon(verdict.met));
            line->setToolTip(0, plainToolTip(line->text(0)));
            line->setData(0, scenarioNameRole, name);
            line->setData(0, expectationRole, static_cast<qulonglong>(verdict.index));
            line->setData(0, momentRole, verdict.t);
        }
        scenario->setExpanded(met < count || outcomes.size() == 1);
        total += count;
        failed += count - met;
    }
    summary_->setText(
        total == 0 ? tr("No scenario expects anything yet. Select an event and choose Expect This.")
        : failed == 0
            ? tr("Expectations met: %1 of %1.").arg(total)
            : tr("Expectations failed: %1 of %2. Click one to open it at that moment.").arg(failed).arg(total));
    setLook(summary_, total == 0 ? Look::Muted : failed == 0 ? Look::Good : Look::Error);
    pages_->setCurrentIndex(1);
    editor_.showWorkspace("playtest");
    editor_.showPanel(this);
}

void TestsPanel::open(const QTreeWidgetItem* item) {
    Document& document = editor_.document();
    const auto index = document.project().scenarios.indexOf(toStd(item->data(0, scenarioNameRole).toString()));
    if (!index) {
        return;
    }
    document.setScenario(*index);
    const auto line = static_cast<std::size_t>(item->data(0, expectationRole).toULongLong());
    if (!item->parent() || line >= document.scenario()->expect.size()) {
        return;
    }
    document.select(document.scenarioPath() / "expect" / line);
    const EventKind kind = document.scenario()->expect[line].event;
    const double t = item->data(0, momentRole).toDouble();
    Preview& preview = editor_.preview();
    preview.pause();
    preview.restart();
    preview.seek(t + 1 / preview.stage().settings().tickRate);
    preview.seek(t);
    const Event* found = nullptr;
    for (const Event& event : preview.events()) {
        found = event.t == t && (!found || event.kind() == kind) ? &event : found;
    }
    editor_.selectEvent(found);
}

} // namespace tiltyard
