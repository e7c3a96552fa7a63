#include "widgets/attacks/posing/KeyTimeline.h"

#include "core/io/QtText.h"
#include "core/posing/KeyEdits.h"
#include "core/posing/KeyPoses.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ClipTracks.h"
#include "widgets/attacks/posing/PoseViewModel.h"
#include "widgets/document/Document.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {
namespace {

constexpr std::size_t keyTrack = 0;

} // namespace

KeyTimeline::KeyTimeline(PoseViewModel& viewModel, const PoseActions& actions, QWidget* parent)
    : TrackView(parent), viewModel_(viewModel), actions_(actions) {
    setObjectName("attacks.pose.timeline");
    setAccessibleName(tr("Key poses"));
    setAccessibleDescription(tr("The arrows step a frame. With Alt they move the key at the playhead."));
    connect(&viewModel, &PoseViewModel::changed, this, &KeyTimeline::refresh);
    connect(&viewModel, &PoseViewModel::playheadChanged, this, [this] { setPlayhead(viewModel_.playhead()); });
    connect(this, &TrackView::scrubbed, &viewModel, &PoseViewModel::scrubTo);
    connect(this, &TrackView::dragStarted, this, &KeyTimeline::startDrag);
    connect(this, &TrackView::dragged, this, &KeyTimeline::dragTo);
    connect(this, &TrackView::dragFinished, this, [this] { endDrag(true); });
    connect(this, &TrackView::dragCancelled, this, [this] { endDrag(false); });
    connect(this, &TrackView::aboutToShowMenu, this, &KeyTimeline::fillMenu);
    connect(this, &TrackView::doubleClicked, this, [this](std::size_t /*track*/, double time) {
        viewModel_.scrubTo(time);
        actions_.addKey->trigger();
    });
}

QPoint KeyTimeline::pointAt(double time) const {
    const controls::TrackLayout layout = trackLayout();
    return QPointF(layout.xOf(time), layout.lane(keyTrack).center().y()).toPoint();
}

double KeyTimeline::clipDuration() const {
    const Clip* clip = viewModel_.attacks().resolvedLoadout().rig.originOf(viewModel_.playedClip()).clip;
    return clip ? clip->duration : 0;
}

void KeyTimeline::refresh() {
    const KeyedClip* clip = viewModel_.clip();
    if (clip == nullptr) {
        setContent({});
        return;
    }
    controls::Track keys{.title = tr("Keys"), .hint = tr("Double-click to add a key"), .colour = 3};
    for (const KeyPose& key : clip->keys) {
        keys.items.push_back(
            {.from = key.at, .text = key.easing == Easing::Auto ? QString() : io::translated(labelOf(key.easing))});
    }
    // There is room after the last key, and the scale holds still during a drag.
    const double room = std::min(std::ceil(2 * (clipDuration() + 0.3)) / 2, posing::latestKeyTime);
    setContent({.duration = keyGrab_ ? content().duration : std::max(room, 1.5),
                .frameRate = posing::bakedFrameRate,
                .playsTo = clipDuration(),
                .tracks = {keys, strikeTrack(), speedTrack()}});
}

controls::Track KeyTimeline::strikeTrack() {
    controls::Track track{.title = tr("Strike"),
                          .hint = tr("The window appears once the blade moves fast enough"),
                          .colour = colourOf(WindowKind::Strike)};
    strikes_.clear();
    const std::vector<HitWindow> windows = effectiveWindows(*viewModel_.attacks().attack(), clipDuration());
    for (std::size_t i = 0; i < windows.size(); ++i) {
        if (windows[i].kind == WindowKind::Strike) {
            strikes_.push_back(i);
            track.items.push_back({.from = windows[i].from, .to = windows[i].to});
        }
    }
    return track;
}

controls::Track KeyTimeline::speedTrack() const {
    const std::vector<melee::SwingSample>& samples = viewModel_.path().samples;
    double fastest = 0;
    for (const melee::SwingSample& sample : samples) {
        fastest = std::max(fastest, sample.tipSpeed);
    }
    controls::Track track{.title = tr("Tip speed"), .hint = tr("Up to %1 m/s").arg(qRound(fastest))};
    controls::TrackCurve& speed = track.curves.emplace_back();
    for (const melee::SwingSample& sample : samples) {
        speed.points << QPointF(sample.clipTime, sample.tipSpeed / std::max(fastest, 1.0));
    }
    return track;
}

void KeyTimeline::startDrag(const controls::TrackHandle& grip) {
    using Part = controls::TrackHandle::Part;
    const std::optional<Path> attack = viewModel_.attacks().movePath();
    if (grip.track == keyTrack && viewModel_.clip() != nullptr) {
        keyGrab_ = KeyGrab{grip.item, viewModel_.clip()->keys[grip.item].at,
                           QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)};
        viewModel_.beginDrag(tr("Retime key"));
    } else if (grip.track != keyTrack && attack) {
        const ClipMarker::Kind kind = grip.part == Part::Start ? ClipMarker::Kind::WindowStart
                                      : grip.part == Part::End ? ClipMarker::Kind::WindowEnd
                                                               : ClipMarker::Kind::WholeWindow;
        windowGrab_ = WindowGrab{attack->index(1), {kind, strikes_[grip.item]}};
        windowDrag_ = viewModel_.attacks().document().beginTransaction(tr("Change timing"));
    }
}

void KeyTimeline::dragTo(double time) {
    if (keyGrab_) {
        viewModel_.dragTo([&](KeyedClip& clip) {
            if (keyGrab_->takesLaterKeys) {
                posing::retimeKeysFrom(clip, keyGrab_->key, time);
            } else if (posing::retimeKey(clip, keyGrab_->key, time)) {
                keyGrab_->time = time;
            } else {
                posing::retimeKey(clip, keyGrab_->key, keyGrab_->time);
            }
        });
    } else if (windowGrab_) {
        windowDrag_.update([&](Project& project) {
            moveMarker(project.attacks.edit(windowGrab_->attack), windowGrab_->marker, time, clipDuration());
        });
    }
}

void KeyTimeline::endDrag(bool keep) {
    keyGrab_.reset();
    windowGrab_.reset();
    if (keep) {
        viewModel_.finishDrag();
        windowDrag_.commit();
    } else {
        viewModel_.cancelDrag();
        windowDrag_.cancel();
    }
    refresh();
}

void KeyTimeline::fillMenu(QMenu* menu, const std::optional<controls::TrackHandle>& grip, double time) {
    viewModel_.scrubTo(grip && grip->track == keyTrack ? viewModel_.clip()->keys[grip->item].at
                       : time == playhead()            ? time
                                                       : snapped(time));
    menu->addAction(viewModel_.keyAtPlayhead() ? actions_.deleteKey : actions_.addKey);
    menu->addActions({actions_.copyPose, actions_.pastePose, actions_.mirrorPose, actions_.twoHanded});
    connect(&viewModel_.attacks().document(), &document::Document::changed, menu, &QMenu::close);
}

QAction* KeyTimeline::actionFor(const QKeyEvent& event) const {
    if (event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Paste)) {
        return event.matches(QKeySequence::Copy) ? actions_.copyPose : actions_.pastePose;
    }
    // On X11 `QKeySequence::Delete` is also Ctrl+D, which duplicates.
    return event.key() == Qt::Key_Delete ? actions_.deleteKey : nullptr;
}

bool KeyTimeline::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event)) != nullptr) {
        event->accept();
        return true;
    }
    return TrackView::event(event);
}

void KeyTimeline::keyPressEvent(QKeyEvent* event) {
    const std::optional<std::size_t> key = viewModel_.keyAtPlayhead();
    const bool isArrow = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (QAction* action = actionFor(*event)) {
        action->trigger();
    } else if (key && isArrow && event->modifiers().testFlag(Qt::AltModifier)) {
        const double time =
            std::max(0.0, format().stepped(viewModel_.playhead(), event->key() == Qt::Key_Left ? -1 : 1));
        if (!posing::keyAt(*viewModel_.clip(), time)) {
            viewModel_.edit(tr("Retime key"), [&](KeyedClip& clip) { posing::retimeKey(clip, *key, time); });
            viewModel_.scrubTo(time);
        }
    } else {
        TrackView::keyPressEvent(event);
    }
}

} // namespace tiltyard::attacks
