#include "widgets/attacks/ClipTimeline.h"

#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/SuggestLink.h"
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
    connect(this, &TrackView::itemDoubleClicked, this, &ClipTimeline::openItem);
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
        if (const Clip* clip = melee::sourceClipOf(loadout.rig, played)) {
            clip_ = {clip->duration, frameRateOf(*clip), speedsOf(loadout, played, Hand::Right),
                     loadout.offhand ? speedsOf(loadout, played, Hand::Left) : QPolygonF()};
        }
        measuredAttack_ = played;
        loadoutRevision_ = viewModel_.loadoutRevision();
    }
    showTracks();
}

void ClipTimeline::resizeEvent(QResizeEvent* event) {
    TrackView::resizeEvent(event);
    if (viewModel_.active() && event->size().height() != event->oldSize().height()) {
        showTracks();
    }
}

void ClipTimeline::showTracks() {
    tracks_ = ClipTracks(clip_, viewModel_.attack(), viewModel_.guard(),
                         options().frameRate > 0 ? options().frameRate : clip_.frameRate);
    const auto overflows = [this] {
        return controls::TrackLayout(tracks_.content(), viewport()->size(), fontMetrics().height(), 1, {})
                   .overflow()
                   .height() > 0;
    };
    if (!onlyTracks_.empty()) {
        tracks_.keepOnly(onlyTracks_);
    }
    while (onlyTracks_.empty() && overflows() && tracks_.dropSpareTrack()) {
    }
    controls::TimelineContent shown = tracks_.content();
    shown.editable = viewModel_.movePath().has_value();
    setContent(std::move(shown));
}

void ClipTimeline::startDrag(const controls::TrackHandle& grip) {
    if (const std::optional<Path> move = viewModel_.movePath()) {
        grab_ = Grab{tracks_.markerOf(grip), *move};
        if (grab_->marker.kind == ClipMarker::Kind::Correction) {
            viewModel_.scrubTo(viewModel_.attack()->corrections[grab_->marker.index].at);
        }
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
    if (grab_->marker.kind == ClipMarker::Kind::Correction) {
        viewModel_.scrubTo(time);
    }
}

void ClipTimeline::addItem(ClipTracks::Kind track, double time) {
    using Kind = ClipTracks::Kind;
    const double duration = clip_.duration;
    if (const auto path = viewModel_.movePath(); path && viewModel_.guard()) {
        viewModel_.document().edit(
            tr("Set hold"), [&](Project& project) { moveHold(project.guards.edit(path->index(1)), time, duration); });
    } else if (track == Kind::Cancel || track == Kind::Charge) {
        const ClipMarker marker{track == Kind::Cancel ? ClipMarker::Kind::Cancel : ClipMarker::Kind::Charge};
        editAttack(tr("Change timing"), [&](Attack& attack) { moveMarker(attack, marker, time, duration); });
    } else if (track == Kind::Links) {
        addLinkAt(time);
    } else if (track == Kind::Corrections) {
        editAttack(tr("Add correction"),
                   [&](Attack& attack) { authoring::addCorrection(attack, Hand::Right, time, duration); });
    } else if (track == Kind::Cues) {
        editAttack(tr("Add cue"), [&](Attack& attack) {
            addWindow(attack, {.from = time, .kind = WindowKind::Cue, .name = "cue"}, duration);
        });
    } else if (track != Kind::Trim) {
        const WindowKind kind = ClipTracks::windowKindOf(track).value_or(WindowKind::Strike);
        const double length = kind == WindowKind::Strike ? 0.1 : kind == WindowKind::Parry ? 0.2 : 0.3;
        const double from = snapped(std::min(time, duration - length));
        editAttack(tr("Add window"), [&](Attack& attack) {
            addWindow(attack, {.from = from, .to = snapped(from + length), .kind = kind}, duration);
        });
    }
}

/// Asks for the move that it leads to.
void ClipTimeline::addLinkAt(double time) {
    const Project& project = viewModel_.document().project();
    if (!viewModel_.attack()) {
        return;
    }
    constexpr double length = 0.3;
    const Attack& source = *viewModel_.attack();
    QMenu* menu = makeMenu();
    menu->addAction(tr("Link to"))->setEnabled(false);
    for (const Attack& target : project.attacks) {
        Link offered = authoring::suggestLink(project, source, target.name);
        offered.from = snapped(std::min(time, clip_.duration - 0.1));
        offered.to = snapped(offered.from + length);
        QAction* action = menu->addAction(io::toQt(target.name).replace(u'&', "&&"), this, [this, offered] {
            editAttack(tr("Add link"), [&](Attack& attack) { addLink(attack, offered, clip_.duration); });
        });
        if (target.name == authoring::suggestLinkTarget(project, source)) {
            menu->setActiveAction(action);
        }
    }
    menu->popup(QCursor::pos());
}

QMenu* ClipTimeline::makeMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&viewModel_.document(), &document::Document::changed, menu, &QMenu::close);
    return menu;
}

MarkerMenu ClipTimeline::markerMenu() {
    return {viewModel_.document(), viewModel_.movePath().value(), clip_.duration, this,
            [this](const Path& path) { emit revealRequested(path); }};
}

void ClipTimeline::openItem(const controls::TrackHandle& grip) {
    if (viewModel_.attack() && viewModel_.movePath()) {
        QMenu* menu = makeMenu();
        markerMenu().fill(*menu, tracks_.markerOf(grip));
        menu->popup(QCursor::pos());
    }
}

void ClipTimeline::fillMenu(QMenu* menu, const std::optional<controls::TrackHandle>& grip, double time) {
    using Kind = ClipTracks::Kind;
    connect(&viewModel_.document(), &document::Document::changed, menu, &QMenu::close);
    const auto addEntry = [&](QMenu* to, const QString& text, Kind track) {
        to->addAction(text, this, [this, track, at = snapped(time)] { addItem(track, at); });
    };
    if (!viewModel_.attack()) {
        addEntry(menu, tr("Hold Here"), Kind::Hold);
        return;
    }
    if (grip) {
        markerMenu().fill(*menu, tracks_.markerOf(*grip));
        menu->addSeparator();
    }
    QMenu* adding = menu->isEmpty() ? menu : menu->addMenu(controls::icon("add"), tr("Add"));
    addEntry(adding, tr("Add a Strike Window"), Kind::HitWindows);
    addEntry(adding, tr("Add an Invulnerable Window"), Kind::Invulnerable);
    addEntry(adding, tr("Add a Parry Window"), Kind::Parry);
    addEntry(adding, tr("Add an Armour Window"), Kind::Armour);
    addEntry(adding, tr("Add a Cue"), Kind::Cues);
    addEntry(adding, tr("Add a Link…"), Kind::Links);
    addEntry(adding, tr("Add a Correction Key"), Kind::Corrections);
    addEntry(adding, tr("Charge Here"), Kind::Charge);
    addEntry(adding, tr("Allow the Next Swing from Here"), Kind::Cancel);
    if (grip) {
        return;
    }
    // The keyboard reaches the items at the playhead through these.
    menu->addSeparator();
    for (std::size_t track = 0; track < content().tracks.size(); ++track) {
        const controls::Track& shown = content().tracks[track];
        for (std::size_t i = 0; i < shown.items.size() && tracks_.kindOf(track) != Kind::Trim; ++i) {
            const controls::TrackItem& item = shown.items[i];
            if (!item.to || (item.from <= time && time <= *item.to)) {
                QString title = item.text.isEmpty() ? shown.title : tr("%1: %2").arg(shown.title, item.text);
                markerMenu().fill(*menu->addMenu(title.replace(u'&', "&&")), tracks_.markerOf({track, i}));
            }
        }
    }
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
            return window.kind == WindowKind::Cue ? clip_.duration + 1
                                                  : std::abs((setsStart ? window.from : window.to) - now);
        });
        if (nearest != windows.end() && nearest->kind != WindowKind::Cue) {
            moveMarker(attack,
                       {setsStart ? ClipMarker::Kind::WindowStart : ClipMarker::Kind::WindowEnd,
                        static_cast<std::size_t>(nearest - windows.begin())},
                       now, clip_.duration);
        }
    });
}

} // namespace tiltyard::attacks
