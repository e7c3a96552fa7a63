#include "widgets/workspace/EventTable.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"

#include <QLocale>

#include <algorithm>

namespace tiltyard::workspace {
namespace {

/// What sets an event apart from others of its kind.
struct DetailText {
    QString operator()(const SwingEvent& swing) const { return io::toQt(swing.attack); }
    QString operator()(const HitEvent& hit) const {
        return io::toQt(hit.target) + QLatin1String(", ") + controls::numberText(hit.damage, 1);
    }
    QString operator()(const BlockEvent& block) const { return io::toQt(block.target); }
    QString operator()(const ParryEvent& parry) const { return io::toQt(parry.target); }
    QString operator()(const EvadeEvent& evade) const { return io::toQt(evade.target); }
    QString operator()(const GuardBreakEvent& broken) const { return io::toQt(broken.target); }
    QString operator()(const CueEvent& cue) const { return io::toQt(cue.name); }
    QString operator()(const WallEvent& wall) const { return io::toQt(wall.solid); }
    QString operator()(const TouchEvent& touch) const { return io::toQt(touch.target); }
    QString operator()(const SwingEndEvent& end) const { return io::translated(labelOf(end.outcome)); }
    QString operator()(const VolumeEvent& move) const {
        return move.to.empty() ? EventTable::tr("Default volume") : io::toQt(move.to);
    }
    QString operator()(const FootstepEvent& step) const {
        return step.wet ? EventTable::tr("Wet") : io::translated(labelOf(step.surface));
    }
    QString operator()(const SplashEvent& splash) const { return io::toQt(splash.volume); }
    QString operator()(const PainEvent& pain) const { return io::toQt(pain.volume); }
    QString operator()(const DeathEvent& death) const { return io::translated(labelOf(death.cause)); }
    QString operator()(const RemovedEvent& removal) const { return io::translated(labelOf(removal.cause)); }
    QString operator()(const ScaleEvent& pass) const { return io::translated(labelOf(pass.side)); }
    QString operator()(const LocationEvent& location) const { return io::toQt(location.location); }
    QString operator()(const auto& /*other*/) const { return {}; }
};

QString cellText(const Event& event, int column) {
    switch (column) {
    case EventTable::TimeColumn:
        return QLocale().toString(event.t, 'f', 3);
    case EventTable::ActorColumn:
        return io::toQt(event.actor);
    case EventTable::EventColumn: {
        const QString kind = io::translated(labelOf(event.kind()));
        const QString details = std::visit(DetailText(), event.detail);
        return details.isEmpty() ? kind : EventTable::tr("%1: %2").arg(kind, details);
    }
    default:
        return io::translated(event.reason.sentence);
    }
}

QIcon eventIcon(EventKind kind) {
    const auto named = [](const char* name, QColor controls::Theme::*colour = &controls::Theme::mutedText) {
        return controls::icon(QLatin1String(name), colour);
    };
    switch (kind) {
    case EventKind::Swing:
    case EventKind::SwingEnd:
        return named("attack");
    case EventKind::Hit:
        return named("dummy", &controls::Theme::error);
    case EventKind::Block:
        return named("guard", &controls::Theme::warning);
    case EventKind::Parry:
        return named("guard", &controls::Theme::good);
    case EventKind::GuardBreak:
        return named("guard", &controls::Theme::error);
    case EventKind::Evade:
        return named("dummy", &controls::Theme::good);
    case EventKind::Cue:
        return named("clock");
    case EventKind::Wall:
        return named("solid", &controls::Theme::warning);
    case EventKind::Touch:
        return named("projectile");
    case EventKind::Volume:
        return named("volume");
    case EventKind::Footstep:
        return named("footstep");
    case EventKind::Splash:
        return named("water", &controls::Theme::accent);
    case EventKind::Death:
    case EventKind::Removed:
        return named("close", &controls::Theme::error);
    case EventKind::Pain:
    case EventKind::Stuck:
    case EventKind::Orbit:
        return named("warning", &controls::Theme::warning);
    case EventKind::Arrive:
        return named("check", &controls::Theme::good);
    case EventKind::Location:
        return named("pin");
    case EventKind::Blast:
        return named("blast");
    default:
        return named("flyer");
    }
}

} // namespace

void EventTable::appendNew(std::span<const Event> events) {
    if (events.size() < seen_) {
        clear();
    }
    std::vector<Event> fresh;
    std::ranges::copy_if(events.subspan(seen_), std::back_inserter(fresh),
                         [this](const Event& event) { return passes(event); });
    seen_ = events.size();
    if (!fresh.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        std::ranges::move(fresh, std::back_inserter(rows_));
        endInsertRows();
    }
}

void EventTable::clear() {
    beginResetModel();
    rows_.clear();
    seen_ = 0;
    endResetModel();
}

void EventTable::setFilter(Filter filter) {
    filter_ = std::move(filter);
    clear();
}

int EventTable::rowOf(const Event& event) const {
    const auto found = std::ranges::find(rows_, event);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int EventTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant EventTable::data(const QModelIndex& index, int role) const {
    const Event& event = eventAt(index.row());
    if (role == Qt::DisplayRole) {
        return cellText(event, index.column());
    }
    if (role == Qt::ToolTipRole && index.column() >= EventColumn) {
        return controls::plainToolTip(cellText(event, index.column()));
    }
    return role == Qt::DecorationRole && index.column() == EventColumn ? eventIcon(event.kind()) : QVariant();
}

QVariant EventTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QStringList{tr("Time (s)"), tr("Actor"), tr("Event"), tr("Why")}.value(section)
                                   : QVariant();
}

bool EventTable::passes(const Event& event) const {
    if (!filter_.kinds.empty() && !filter_.kinds.contains(event.kind())) {
        return false;
    }
    if (filter_.words.isEmpty()) {
        return true;
    }
    const QString row =
        cellText(event, ActorColumn) + u' ' + cellText(event, EventColumn) + u' ' + cellText(event, ReasonColumn);
    return std::ranges::all_of(filter_.words.split(u' '),
                               [&](const QString& word) { return row.contains(word, Qt::CaseInsensitive); });
}

} // namespace tiltyard::workspace
