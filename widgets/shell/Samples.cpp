#include "widgets/shell/Samples.h"

#include "core/io/QtText.h"
#include "core/model/Project.h"

#include <QCoreApplication>

namespace tiltyard::shell {
namespace {

struct Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)
};

} // namespace

std::vector<Sample> samples() {
    return {
        {"first-steps", Samples::tr("First Steps"), Samples::tr("A sample with a swing, a splash and a flight."),
         workspace::WorkspaceId::Level},
        {"duel", Samples::tr("Duel"), Samples::tr("A sample with the whole armoury and a full attack table."),
         workspace::WorkspaceId::Playtest},
        {"stamina-duel", Samples::tr("Stamina Duel"),
         Samples::tr("A sample with combos, charged blows, rolls and stamina."), workspace::WorkspaceId::Playtest},
        {"directional-duel", Samples::tr("Directional Duel"),
         Samples::tr("A sample with eight cuts, feints, parries and ripostes."), workspace::WorkspaceId::Playtest},
        {"crowd-brawl", Samples::tr("Crowd Brawl"), Samples::tr("A sample with fast combos against waves of bots."),
         workspace::WorkspaceId::Playtest},
        {"diving-bell", Samples::tr("Diving Bell"), Samples::tr("A sample that shows the priority bug and its cure."),
         workspace::WorkspaceId::Level},
        {"flooded-crypt", Samples::tr("Flooded Crypt"),
         Samples::tr("A sample with roofed rooms, an air pocket, and patrols through doors."),
         workspace::WorkspaceId::Level, tools::Viewpoint{.target = {0, -1, 0}, .yaw = 12, .pitch = 58, .distance = 27}},
        {"aviary", Samples::tr("Aviary"), Samples::tr("A sample with flyers and every kind of obstacle."),
         workspace::WorkspaceId::Level},
    };
}

Project newProject() {
    Project project;
    project.settings.flightRule = FlightRule::Planned;
    project.settings.idleWeaponsBlock = false;
    project.solids.add({.name = io::toStd(Samples::tr("ground")),
                        .shape = BoxShape{{40, 1, 40}},
                        .position = {0, -0.5, 0},
                        .locked = true});
    project.scenarios.add({.name = io::toStd(Samples::tr("test"))});
    return project;
}

} // namespace tiltyard::shell
