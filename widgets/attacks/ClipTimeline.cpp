#include "widgets/attacks/ClipTimeline.h"

#include "core/authoring/attacks/SuggestTiming.h"
#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

QPolygonF speedsOf(const ResolvedLoadout& resolvedLoadout, const Attack& attack, Hand hand) {
    QPolygonF speeds;
    for (const melee::SwingSample& sample : authoring::wholeClipPath(resolvedLoadout, attack, hand).samples) {
        speeds << QPointF(sample.clipTime, sample.tipSpeed);
    }
    return speeds;
}

} // namespace

ClipTimeline::ClipTimeline(AttacksViewModel& viewModel, QWidget* parent) : TrackView(parent), viewModel_(viewModel) {
    setObjectName("attacks.timeline");
    setAccessibleName(tr("Clip timeline"));
    setAccessibleDescription(
        tr("The arrows step a frame, I and O set the window's start and end, and plus and minus zoom."));
    connect(&viewModel, &AttacksViewModel::changed, this, &ClipTimeline::refresh);
    connect(&viewModel.preview(), &scene::Preview::changed, this, [this] {
        if (viewModel_.active()) {
            setPlayhead(viewModel_.clipTime());
        }
    });
    connect(this, &TrackView::scrubbed, &viewModel, &AttacksViewModel::scrubTo);
    connect(this, &TrackView::dragStarted, this, &ClipTimeline::startDrag);
    connect(this, &TrackView::dragged, this, &ClipTimeline::dragTo);
    connect(this, &TrackView::dragFinished, this, [this] { drag_.commit(); });
    connect(this, &TrackView::dragCancelled, this, [this] { drag_.cancel(); });
    connect(this, &TrackView::doubleClicked, this,
            [this](std::size_t track, double time) { addItem(tracks_.kindOf(track), time); });
    connect(this, &TrackView::aboutToShowMenu, this, &ClipTimeline::fillMenu);
    // The play bar shows the time in the same format.
    connect(this, &TrackView::formatChanged, &viewModel.preview(), &scene::Preview::refresh);
}

QPoint ClipTimeline::pointAt(double clipTime, ClipTracks::Kind track) const {
    const controls::TrackLayout layout = trackLayout();
    return QPointF(layout.xOf(clipTime), layout.lane(tracks_.trackOf(track).value()).center().y()).toPoint();
}

QString ClipTimeline::playheadText() const {
    return content().tracks.empty() ? QString() : format().text(viewModel_.clipTime());
}

void ClipTimeline::refresh() {
    const Attack* attack = viewModel_.attack();
    const Guard* guard = viewModel_.guard();
    Attack played;
    if (attack) {
        played = {.clip = attack->clip, .rootMotion = attack->rootMotion, .mirror = attack->mirror};
    } else if (guard) {
        played = {.clip = guard->clip, .mirror = guard->mirror};
    }
    if (played != measuredAttack_ || loadoutRevision_ != viewModel_.loadoutRevision()) {
        const ResolvedLoadout& loadout = viewModel_.resolvedLoadout();
        clip_ = {};
        if (const Clip* clip = melee::clipOf(loadout.rig, played)) {
            clip_ = {clip->duration, frameRateOf(*clip), speedsOf(loadout, played, Hand::Right),
                     loadout.offhand ? speedsOf(loadout, played, Hand::Left) : QPolygonF()};
        }
        measuredAttack_ = played;
        loadoutRevision_ = viewModel_.loadoutRevision();
    }
    tracks_ = ClipTracks(clip_, attack, guard);
    controls::TimelineContent shown = tracks_.content();
    shown.editable = viewModel_.movePath().has_value();
    setContent(std::move(shown));
}

void ClipTimeline::startDrag(const controls::TrackGrip& grip) {
    if (const std::optional<Path> move = viewModel_.movePath()) {
        grab_ = Grab{tracks_.markerOf(grip), *move};
        drag_ = viewModel_.document().beginTransaction(viewModel_.guard() ? tr("Set hold") : tr("Change timing"));
    }
}

void ClipTimeline::dragTo(double time) {
    if (!grab_) {
        return;
    }
    drag_.update([&](Project& project) {
        if (grab_->marker.kind == ClipMarker::Kind::Hold) {
            moveHold(project.guards.edit(grab_->move.index(1)), time, clip_.duration);
        } else {
            moveMarker(project.attacks.edit(grab_->move.index(1)), grab_->marker, time, clip_.duration);
        }
    });
}

void ClipTimeline::addItem(ClipTracks::Kind track, double time) {
    const double duration = clip_.duration;
    if (track == ClipTracks::Kind::Cancel) {
        editAttack(tr("Change timing"),
                   [&](Attack& attack) { moveMarker(attack, {ClipMarker::Kind::Cancel}, time, duration); });
    } else if (const auto path = viewModel_.movePath(); path && viewModel_.guard()) {
        viewModel_.document().edit(
            tr("Set hold"), [&](Project& project) { moveHold(project.guards.edit(path->index(1)), time, duration); });
    } else if (track != ClipTracks::Kind::Trim) {
        constexpr double length = 0.1;
        const double from = snapped(std::min(time, duration - length));
        editAttack(tr("Add window"),
                   [&](Attack& attack) { addWindow(attack, from, snapped(from + length), duration); });
    }
}

void ClipTimeline::fillMenu(QMenu* menu, const std::optional<controls::TrackGrip>& grip, double time) {
    const auto addEntry = [&](const QString& text, ClipTracks::Kind track) {
        menu->addAction(text, this, [this, track, at = snapped(time)] { addItem(track, at); });
    };
    const Attack* shown = viewModel_.attack();
    if (!shown) {
        addEntry(tr("Hold Here"), ClipTracks::Kind::Hold);
        return;
    }
    const auto addEdit = [&](const QString& text, const QString& step, const std::function<void(Attack&)>& change) {
        return menu->addAction(text, this, [this, step, change] { editAttack(step, change); });
    };
    addEntry(tr("Add a Window Here"), ClipTracks::Kind::HitWindows);
    addEntry(tr("Allow the Next Swing from Here"), ClipTracks::Kind::Cancel);
    if (shown->cancelFrom) {
        addEdit(tr("Remove the Cancel Marker"), tr("Change timing"), [](Attack& attack) { attack.cancelFrom.reset(); });
    }
    const std::vector<HitWindow> windows = effectiveWindows(*shown, clip_.duration);
    const auto under = std::ranges::find_if(
        windows, [time](const HitWindow& window) { return window.from <= time && time <= window.to; });
    if (under == windows.end()) {
        return;
    }
    const auto index = grip && tracks_.kindOf(grip->track) == ClipTracks::Kind::HitWindows
                           ? static_cast<std::ptrdiff_t>(grip->item)
                           : under - windows.begin();
    menu->addSeparator();
    for (const Hand hand : allValues<Hand>()) {
        QAction* action = addEdit(io::translated(labelOf(hand)), tr("Change hand"), [=](Attack& attack) {
            attack.windows = windows;
            (attack.windows->begin() + index)->hand = hand;
        });
        action->setCheckable(true);
        action->setChecked(hand == (windows.begin() + index)->hand);
    }
    menu->addSeparator();
    addEdit(tr("Remove the Window"), tr("Remove window"), [=](Attack& attack) {
        attack.windows = windows;
        attack.windows->erase(attack.windows->begin() + index);
    })->setIcon(controls::icon("remove"));
}

void ClipTimeline::editAttack(const QString& name, const std::function<void(Attack&)>& change) {
    if (const auto path = viewModel_.movePath(); path && viewModel_.attack() && clip_.duration > 0) {
        viewModel_.document().edit(name, [&](Project& project) { change(project.attacks.edit(path->index(1))); });
    }
}

void ClipTimeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_I && event->key() != Qt::Key_O) {
        TrackView::keyPressEvent(event);
        return;
    }
    const double now = snapped(playhead());
    const bool setsStart = event->key() == Qt::Key_I;
    editAttack(tr("Change timing"), [&](Attack& attack) {
        const std::vector<HitWindow> windows = effectiveWindows(attack, clip_.duration);
        const auto nearest = std::ranges::min_element(windows, {}, [&](const HitWindow& window) {
            return std::abs((setsStart ? window.from : window.to) - now);
        });
        if (nearest != windows.end()) {
            moveMarker(attack,
                       {setsStart ? ClipMarker::Kind::WindowStart : ClipMarker::Kind::WindowEnd,
                        static_cast<std::size_t>(nearest - windows.begin())},
                       now, clip_.duration);
        }
    });
}

} // namespace tiltyard::attacks
