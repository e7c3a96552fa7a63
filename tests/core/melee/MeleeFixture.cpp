#include "tests/core/melee/MeleeFixture.h"

#include <QStringList>

#include <cmath>

namespace tiltyard::test {

void MeleeFixture::addWall(const Vec3& size, const Vec3& position) {
    project.solids.add({.name = "wall", .shape = BoxShape{size}, .position = position, .surface = Surface::Wood});
}

sim::WorldDef MeleeFixture::worldDefOf(const std::vector<Actor>& actors) const {
    Scenario scenario{.name = "yard", .duration = duration};
    for (const Actor& actor : actors) {
        scenario.actors.add(actor);
    }
    return {project, models, scenario};
}

std::vector<Event> MeleeFixture::run(const std::vector<Actor>& actors) const {
    std::vector<Event> events = sim::simulate(worldDefOf(actors));
    std::erase_if(events, [](const Event& event) {
        return event.kind() > EventKind::SwingEnd && event.kind() != EventKind::Death &&
               event.kind() != EventKind::Removed;
    });
    return events;
}

QString summariseEvents(const std::vector<Event>& events) {
    QStringList parts;
    for (const Event& event : events) {
        const auto* end = event.as<SwingEndEvent>();
        const std::string what = end ? std::string(keyOf(end->outcome)) + "!" : std::string(keyOf(event.kind()));
        parts << QString::fromStdString(event.actor + " " + what + " " + std::string(targetOf(event))).trimmed();
    }
    return parts.join(", ");
}

std::vector<Event> eventsOfKind(const std::vector<Event>& events, EventKind kind) {
    std::vector<Event> kept = events;
    std::erase_if(kept, [kind](const Event& event) { return event.kind() != kind; });
    return kept;
}

double timeOf(const std::vector<Event>& events, EventKind kind) {
    const std::vector<Event> kept = eventsOfKind(events, kind);
    return kept.empty() ? -1 : kept.front().t;
}

double sweepContactTime(double distance, double separation) {
    return (90 - glm::degrees(std::asin(separation / distance))) / 180;
}

} // namespace tiltyard::test
