// The part of `Preview` that follows the document's edits.

#include "core/retarget/PlayedClips.h"
#include "core/validation/Validation.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/scene/BackgroundSeek.h"
#include "widgets/scene/LevelMeshCache.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/PreviewRun.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace tiltyard::scene {
namespace {

/// Without the items at either end that it shares with `before`, unless one of the rest has taken their name.
template <class Item>
Items<Item> changedItems(const Items<Item>& items, const Items<Item>& before) {
    std::size_t first = 0;
    std::size_t last = items.size();
    while (first < std::min(last, before.size()) && &items[first] == &before[first]) {
        ++first;
    }
    for (std::size_t other = before.size(); last > first && other > first && &items[last - 1] == &before[other - 1];) {
        --last;
        --other;
    }
    std::set<std::string_view> newNames;
    for (std::size_t i = first; i < last; ++i) {
        if (i >= before.size() || items.size() != before.size() || items[i].name != before[i].name) {
            newNames.insert(items[i].name);
        }
    }
    Items<Item> changed;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if ((i >= first && i < last) || (!newNames.empty() && newNames.contains(items[i].name))) {
            changed.add(items[i]);
        }
    }
    return changed;
}

/// Looks only at what differs in the long lists, so that each step of a drag stays quick.
bool isStillValid(Project project, const Project& validBefore) {
    const auto keepChanged = [&](auto... lists) {
        ((project.*lists = changedItems(project.*lists, validBefore.*lists)), ...);
    };
    keepChanged(&Project::solids, &Project::volumes, &Project::characters, &Project::weapons, &Project::keyedClips,
                &Project::attacks, &Project::guards, &Project::tables);
    Items<Scenario> scenarios = changedItems(project.scenarios, validBefore.scenarios);
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        if (const Scenario* before = validBefore.scenarios.find(scenarios[i].name)) {
            scenarios.edit(i).actors = changedItems(scenarios[i].actors, before->actors);
        }
    }
    project.scenarios = scenarios;
    return isValid(project);
}

} // namespace

void Preview::updateLastValid() {
    editAwaitsFitting_ = false;
    fitting_->cancel();
    halted_ = !isStillValid(document_.project(), lastValid_.project);
    if (!halted_) {
        lastValid_ = {document_.project(), document_.scenario() ? *document_.scenario() : Scenario()};
    }
}

void Preview::notifyBeforeDiscard() {
    if (documentRun_ && documentRun_->recording().hasInputs()) {
        emit aboutToDiscardRecording(documentRun_->recording());
    }
}

void Preview::resetDocumentRun() {
    if (!temporaryRun_) {
        cancelSeek();
    }
    notifyBeforeDiscard();
    updateLastValid();
    documentRun_ = std::make_unique<PreviewRun>(lastValid_.project, document_.models(), lastValid_.scenario,
                                                documentRun_ ? &documentRun_->recording().worldDef() : nullptr);
    if (!temporaryRun_) {
        notifyRestarted();
    }
}

void Preview::onDocumentChanged() {
    meshCache_->resumeCancelled();
    // A workspace that generates a scenario follows the document through it, and so cannot wait.
    if (!temporaryRun_ && lacksFittedClips()) {
        fitClips();
    } else {
        updateLastValid();
        showLastValid();
    }
}

bool Preview::lacksFittedClips() const {
    const Project& project = document_.project();
    const Items<Character> changed = changedItems(project.characters, lastValid_.project.characters);
    return !changed.empty() && isStillValid(project, lastValid_.project) &&
           ((editAwaitsFitting_ && fitting_->running()) ||
            !std::ranges::all_of(changed, [&](const Character& character) {
                return retarget::arePlayedClipsFitted(project, character, document_.models());
            }));
}

void Preview::fitClips() {
    editAwaitsFitting_ = true;
    if (fitting_->running()) {
        fitting_->outdate();
        return;
    }
    const PreviewScenario edited{document_.project(), document_.scenario() ? *document_.scenario() : Scenario()};
    Project changed = edited.project;
    changed.characters = changedItems(changed.characters, lastValid_.project.characters);
    fitting_->start([this, edited, changed, models = document_.models()] {
        retarget::fitPlayedClips(changed, models);
        return [this, edited] {
            lastValid_ = edited;
            halted_ = false;
            showLastValid();
        };
    });
}

void Preview::showLastValid() {
    if (temporaryRun_) {
        refresh();
        return;
    }
    // A run that began before its models had loaded would lack its first swings.
    const bool modelsArrived = document_.models() != worldDef().models() && lastValid_.project == worldDef().project();
    if (documentRun_->applyEdit(lastValid_.project, document_.models(), lastValid_.scenario)) {
        seek_->invalidate();
        cancelTicks();
        if (modelsArrived && !recording().hasInputs()) {
            replayAfterEdit();
        }
    }
    notifyChanged();
}

} // namespace tiltyard::scene
