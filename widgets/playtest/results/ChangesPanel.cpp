#include "widgets/playtest/results/ChangesPanel.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/playtest/results/ResultsPage.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QStackedWidget>
#include <QTreeWidget>

namespace tiltyard::playtest {
namespace {

/// After the first few, changes mostly follow from earlier ones.
constexpr std::size_t maxChangesListed = 500;

} // namespace

ChangesPanel::ChangesPanel(workspace::Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), summary_(new controls::ElidedLabel), list_(new QTreeWidget) {
    setObjectName("changesPanel");
    list_->setObjectName("changes");
    list_->setAccessibleName(tr("Changes"));
    list_->setHeaderLabels({tr("Time"), tr("Actor"), tr("Change")});
    list_->setRootIsDecorated(false);
    list_->setColumnWidth(0, 70);
    pages_ = layOutResults(
        *this, "restart",
        tr("Play, change a value, then replay: the same inputs run again, and what the edit changed is listed here."),
        summary_, list_,
        {editor.action(workspace::commands::playtestReplay), editor.action(workspace::commands::playtestSetBaseline)});
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && list_->hasFocus()) {
            goToChange(static_cast<std::size_t>(list_->indexOfTopLevelItem(item)));
        }
    });
    connect(list_, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { goToChange(static_cast<std::size_t>(list_->indexOfTopLevelItem(item))); });
    const auto clearBaseline = [this] {
        baseline_.reset();
        pages_->setCurrentIndex(0);
    };
    connect(&editor.document(), &document::Document::scenarioChanged, this, clearBaseline);
    connect(&editor.document(), &document::Document::replaced, this, clearBaseline);
}

void ChangesPanel::setBaseline() {
    baseline_ = editor_.preview().recording().latestWorldDef();
    pages_->setCurrentIndex(0);
}

void ChangesPanel::replay() {
    scene::Preview& preview = editor_.preview();
    const std::shared_ptr<const sim::WorldDef> current = preview.recording().latestWorldDef();
    // A baseline that was taken before its models had loaded lacks only them.
    ModelSet models = current->models();
    const std::shared_ptr<const sim::WorldDef> before = baseline_ ? baseline_ : current;
    for (const auto& [source, model] : before->models().models()) {
        models.set(source, model);
    }
    const auto job = [this, before, current, models, inputs = preview.recording().inputs(),
                      end = preview.duration()](workspace::Progress& progress) {
        sim::Recording baselineRun(
            std::make_shared<const sim::WorldDef>(before->project(), models, before->scenario(), before.get()), inputs);
        sim::Recording currentRun(current, inputs);
        while (std::min(baselineRun.lastTime(), currentRun.lastTime()) < end - sim::tickTolerance &&
               !progress.cancelled) {
            (baselineRun.lastTime() < currentRun.lastTime() ? baselineRun : currentRun).advance();
            progress.fraction = currentRun.lastTime() / end;
        }
        return std::function<void()>(
            [this, changes = previews::diffReplays(baselineRun.log(), currentRun.log())] { showChanges(changes); });
    };
    editor_.runJob(tr("Replaying against edits"), job);
}

void ChangesPanel::showChanges(std::vector<previews::ReplayChange> changes) {
    const auto count = static_cast<int>(changes.size());
    changes_ = std::move(changes);
    changes_.resize(std::min(changes_.size(), maxChangesListed));
    list_->clear();
    for (const previews::ReplayChange& change : changes_) {
        const QString sentence = io::translated(change.sentence);
        auto* item = new QTreeWidgetItem(
            list_, {tr("%1 s").arg(controls::numberText(change.t, 2)), io::toQt(change.actor), sentence});
        item->setToolTip(2, controls::plainToolTip(sentence));
    }
    summary_->setText(
        count == 0 ? tr("The replay matches the baseline.")
        : count > list_->topLevelItemCount()
            ? tr("Changes from the baseline: %1. The first %2 are listed.").arg(count).arg(list_->topLevelItemCount())
            : tr("Changes from the baseline: %1. Click one to see it.").arg(count));
    pages_->setCurrentIndex(1);
    editor_.showPanel(this);
    editor_.selectEvent(nullptr);
    editor_.preview().restart(true);
    editor_.preview().play();
}

void ChangesPanel::goToChange(std::size_t row) {
    const previews::ReplayChange& change = changes_[row];
    if (change.event) {
        goToEvent(editor_, *change.event);
    } else {
        editor_.preview().pause();
        editor_.preview().requestSeek(change.t);
        editor_.selectEvent(nullptr);
    }
}

} // namespace tiltyard::playtest
