#include "widgets/attacks/posing/PoseViewModel.h"

#include "core/model/KeyedSources.h"
#include "core/posing/KeyEdits.h"
#include "core/posing/KeyPoses.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/posing/PosePreview.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::attacks {

PoseViewModel::PoseViewModel(AttacksViewModel& attacks) : attacks_(attacks) {
    connect(&attacks, &AttacksViewModel::changed, this, [this] {
        path_.reset();
        trace_.reset();
        emit changed();
    });
    connect(&attacks.preview(), &scene::Preview::changed, this, &PoseViewModel::followPreview);
}

void PoseViewModel::setOpen(bool open) {
    if (std::exchange(open_, open) == open) {
        return;
    }
    cancelDrag();
    wasScrubbed_ = false;
    if (open) {
        attacks_.setPreviewMaker(
            [this](const Project& project, const ModelSet& models, const previews::MovePreviewRequest& request) {
                const Attack* attack = request.kind == RuleKind::Attack ? project.attacks.find(request.move) : nullptr;
                return keyedClipOf(project, attack) ? makePosePreview(project, models, request)
                                                    : previews::makeMovePreview(project, models, request);
            });
    } else {
        attacks_.setPreviewMaker(previews::makeMovePreview);
    }
}

std::string PoseViewModel::playedClip() const {
    if (!attacks_.active()) {
        return {};
    }
    return attacks_.attack() ? attacks_.attack()->clip : attacks_.guard() ? attacks_.guard()->clip : std::string();
}

std::optional<std::size_t> PoseViewModel::keyedClipOf(const Project& project, const Attack* attack) const {
    const ClipOrigin origin = attack ? attacks_.resolvedLoadout().rig.originOf(attack->clip) : ClipOrigin();
    return isKeyedSource(origin.source) ? project.keyedClips.indexOf(origin.clip->name) : std::nullopt;
}

std::optional<std::size_t> PoseViewModel::clipIndex() const {
    return open_ && attacks_.active() ? keyedClipOf(attacks_.document().project(), attacks_.attack()) : std::nullopt;
}

const KeyedClip* PoseViewModel::clip() const {
    const std::optional<std::size_t> index = clipIndex();
    return index ? &attacks_.document().project().keyedClips[*index] : nullptr;
}

const melee::SwingPath& PoseViewModel::path() const {
    if (!path_) {
        const ResolvedLoadout& loadout = attacks_.resolvedLoadout();
        path_ = clip() ? melee::swingPathOf(loadout.rig, *attacks_.attack(), loadout.weapon) : melee::SwingPath();
    }
    return *path_;
}

const std::optional<Event>& PoseViewModel::outcome() const {
    if (!trace_) {
        trace_ = previews::traceSwing(attacks_.preview().worldDef(), previews::previewFighterName,
                                      attacks_.attack()->name, true);
    }
    return trace_->outcome;
}

void PoseViewModel::followPreview() {
    const scene::Preview& preview = attacks_.preview();
    if (!open_ || !attacks_.active() || seeking_ || dragging()) {
        return;
    }
    if (std::exchange(previewTime_, preview.time()) != preview.time() || !wasScrubbed_) {
        wasScrubbed_ = false;
        playhead_ = attacks_.clipTime();
        emit playheadChanged();
    }
}

void PoseViewModel::showPlayhead() {
    const QScopedValueRollback seeking(seeking_, true);
    // At the very time of the press the fighter is still idle.
    constexpr double firstMoment = 1e-5;
    attacks_.scrubTo(std::clamp(playhead_, firstMoment,
                                std::max(firstMoment, path().samples.empty() ? 0 : path().samples.back().clipTime)));
    previewTime_ = attacks_.preview().time();
    wasScrubbed_ = true;
}

void PoseViewModel::scrubTo(double time) {
    playhead_ = posing::storedKeyTime(time);
    showPlayhead();
    if (const auto key = keyAtPlayhead()) {
        attacks_.document().select(Path("keyedClips") / *clipIndex() / "keys" / *key);
    }
    emit playheadChanged();
    emit scrubbed();
}

std::optional<std::size_t> PoseViewModel::keyAtPlayhead() const {
    const KeyedClip* keyed = clip();
    return keyed ? posing::keyAt(*keyed, playhead_) : std::nullopt;
}

void PoseViewModel::settlePlayhead() {
    if (!wasScrubbed_ || attacks_.preview().playing()) {
        scrubTo(keyAtPlayhead() ? playhead_ : std::round(playhead_ * posing::bakedFrameRate) / posing::bakedFrameRate);
    }
}

void PoseViewModel::edit(const QString& step, const ClipChange& change) {
    beginDrag(step);
    dragTo(change);
    finishDrag();
}

void PoseViewModel::editKey(const QString& step, const std::function<void(KeyPose&)>& change) {
    edit(step, [&](KeyedClip& keyed) {
        const std::size_t key = posing::ensureKey(keyed, playhead_);
        change(keyed.keys[key]);
    });
}

void PoseViewModel::beginDrag(const QString& step) {
    document::Document& document = attacks_.document();
    document.cancelTransaction();
    if (const std::optional<std::size_t> index = clipIndex()) {
        settlePlayhead();
        draggedClip_ = *index;
        windows_ = {document.project(), document.models(), document.project().keyedClips[*index].name};
        drag_ = document.beginTransaction(step);
    }
}

void PoseViewModel::dragTo(const ClipChange& change) {
    if (!dragging()) {
        return;
    }
    drag_.update([&](Project& project) {
        change(project.keyedClips.edit(draggedClip_));
        windows_.update(project);
    });
    // A longer clip, or other windows, may put the playhead at another time of the preview.
    showPlayhead();
}

void PoseViewModel::finishDrag() {
    if (dragging()) {
        scrubTo(playhead_);
        drag_.commit();
    }
    windows_ = {};
}

} // namespace tiltyard::attacks
