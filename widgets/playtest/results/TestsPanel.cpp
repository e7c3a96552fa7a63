#include "widgets/playtest/results/TestsPanel.h"

#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/sim/Simulate.h"
#include "core/validation/Validation.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/results/ResultsPage.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QStackedWidget>
#include <QTreeWidget>

#include <algorithm>

namespace tiltyard::playtest {
namespace {

constexpr int scenarioNameRole = Qt::UserRole;
constexpr int expectationRole = Qt::UserRole + 1;
constexpr int timeRole = Qt::UserRole + 2;

QIcon resultIcon(bool met) {
    return met ? controls::icon("ok", &controls::Theme::good) : controls::icon("error", &controls::Theme::error);
}

} // namespace

TestsPanel::TestsPanel(workspace::Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), summary_(new controls::ElidedLabel), list_(new QTreeWidget) {
    setObjectName("testsPanel");
    summary_->setObjectName("testSummary");
    list_->setObjectName("testResults");
    list_->setAccessibleName(tr("Test results"));
    list_->setHeaderHidden(true);
    pages_ = layOutResults(*this, "check",
                           tr("Select an event and choose Expect This, and its scenario becomes a test. Run them all "
                              "after an edit to see what it broke."),
                           summary_, list_, {editor.action(workspace::commands::playtestRunAll)});
    connect(list_, &QTreeWidget::itemClicked, this, &TestsPanel::goToResult);
    connect(list_, &QTreeWidget::itemActivated, this, &TestsPanel::goToResult);
    connect(&editor.document(), &document::Document::replaced, this, [this] { pages_->setCurrentIndex(0); });
    connect(&editor.document(), &document::Document::committed, this, [this] {
        summary_->setText(tr("The project has changed since these results."));
        controls::setWidgetStyle(summary_, controls::WidgetStyle::Muted);
    });
}

void TestsPanel::runAll() {
    const auto job = [this, project = editor_.document().project(),
                      folder = editor_.document().folder()](workspace::Progress& progress) -> std::function<void()> {
        const ModelSet models = io::loadModels(project, folder, progress.cancelCheck());
        if (const std::vector<Problem> errors = validation::errorsIn(project, models); !errors.empty()) {
            return [this, error = Error{{},
                                        say(TY_TEXT("Playtest", "The scenarios cannot run until this is fixed: %1"),
                                            describePath(project, errors[0].path)),
                                        errors[0].message}] { editor_.showError(error); };
        }
        std::vector<ScenarioResult> results;
        std::shared_ptr<const sim::WorldDef> def;
        for (const Scenario& scenario : project.scenarios) {
            def = std::make_shared<const sim::WorldDef>(project, models, scenario, def.get());
            std::vector<Event> log;
            const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
                log.insert(log.end(), events.begin(), events.end());
                progress.fraction = (static_cast<double>(results.size()) + world.time / scenario.duration) /
                                    static_cast<double>(project.scenarios.size());
                return !progress.cancelled;
            };
            if (!scenario.expect.empty()) {
                sim::run(*def, onTick, {.reasons = false, .states = sim::expectsStates(scenario)});
            }
            results.push_back({scenario.name, sim::evaluateExpectations(scenario, log)});
        }
        return [this, results] { showResults(results); };
    };
    editor_.runJob(tr("Running all scenarios"), job);
}

void TestsPanel::showResults(const std::vector<ScenarioResult>& results) {
    list_->clear();
    int total = 0;
    int failed = 0;
    for (const ScenarioResult& result : results) {
        const auto count = static_cast<int>(result.expectations.size());
        const auto met =
            static_cast<int>(std::ranges::count(result.expectations, true, &sim::ExpectationResult::passed));
        const QString name = io::toQt(result.scenario);
        auto* scenario = new QTreeWidgetItem(
            list_, {count == 0 ? tr("%1: it expects nothing").arg(name)
                               : tr("%1: %2 of %3 met").arg(name, QString::number(met), QString::number(count))});
        scenario->setIcon(0,
                          count == 0 ? controls::icon("info", &controls::Theme::mutedText) : resultIcon(met == count));
        scenario->setData(0, scenarioNameRole, name);
        for (const sim::ExpectationResult& expectation : result.expectations) {
            auto* line = new QTreeWidgetItem(scenario, {io::translated(expectation.sentence)});
            line->setIcon(0, resultIcon(expectation.passed));
            line->setToolTip(0, controls::plainToolTip(line->text(0)));
            line->setData(0, scenarioNameRole, name);
            line->setData(0, expectationRole, static_cast<qulonglong>(expectation.index));
            line->setData(0, timeRole, expectation.t);
        }
        scenario->setExpanded(met < count || results.size() == 1);
        total += count;
        failed += count - met;
    }
    summary_->setText(
        total == 0 ? tr("No scenario expects anything yet. Select an event and choose Expect This.")
        : failed == 0
            ? tr("Expectations met: %1 of %1.").arg(total)
            : tr("Expectations failed: %1 of %2. Click one to open it at that moment.").arg(failed).arg(total));
    controls::setWidgetStyle(summary_, total == 0    ? controls::WidgetStyle::Muted
                                       : failed == 0 ? controls::WidgetStyle::Good
                                                     : controls::WidgetStyle::Error);
    pages_->setCurrentIndex(1);
    editor_.showWorkspace(workspace::WorkspaceId::Playtest);
    editor_.showPanel(this);
}

void TestsPanel::goToResult(const QTreeWidgetItem* item) {
    document::Document& document = editor_.document();
    const auto index = document.project().scenarios.indexOf(io::toStd(item->data(0, scenarioNameRole).toString()));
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
    const double t = item->data(0, timeRole).toDouble();
    scene::Preview& preview = editor_.preview();
    preview.pause();
    preview.restart();
    const auto selectFailure = [this, t, kind] {
        const Event* found = nullptr;
        for (const Event& event : editor_.preview().events()) {
            found = event.t == t && (!found || event.kind() == kind) ? &event : found;
        }
        editor_.selectEvent(found);
    };
    preview.requestSeek(t, selectFailure, t + 1 / preview.worldDef().settings().tickRate);
}

} // namespace tiltyard::playtest
