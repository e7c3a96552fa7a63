#include "core/animation/Model.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/WorldDef.h"
#include "tests/bench/Bench.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CostlyProjects.h"
#include "widgets/level/priority/PriorityBugOverlay.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/WindowLayout.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <algorithm>
#include <ctime>
#include <fstream>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

/// Finds the longest time in which the event loop did not get round to a timer.
class StallMeter {
public:
    StallMeter() {
        beat_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&beat_, &QTimer::timeout, [this] {
            longestWait_ = std::max(longestWait_, static_cast<double>(sinceBeat_.restart()));
            const double now = threadMilliseconds();
            longestWork_ = std::max(longestWork_, now - workAtBeat_);
            workAtBeat_ = now;
        });
        beat_.start(1);
        sinceBeat_.start();
    }

    /// Does something, and then lets the window deal with it.
    static void work(const std::function<void()>& action, int milliseconds) {
        action();
        QEventLoop loop;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// The second figure leaves out what other threads and programs took from the interface thread.
    void print(const std::string& what) const {
        reportAtMost(what + ": the longest wait", longestWait_, "ms", 100);
        report(what + ": the longest in processor time", longestWork_, "ms");
    }

private:
    static double threadMilliseconds() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    QTimer beat_;
    QElapsedTimer sinceBeat_;
    double workAtBeat_ = threadMilliseconds();
    double longestWait_ = 0;
    double longestWork_ = 0;
};

} // namespace

TILTYARD_BENCH(stalls) {
    using workspace::WorkspaceId;
    Project project = test::brawlOf(20, 600, 1e9);
    test::addRooms(project, 3000);
    test::Journey it;
    it.load(project);
    document::Document& document = it.document();
    printNote("3,000 volumes and 20 bots: each panel comes to the front, and a volume is added and undone");
    double slowestEdit = 0;
    const auto measured = [&](const std::function<void()>& edit) {
        return [&slowestEdit, edit] { slowestEdit = std::max(slowestEdit, cpuSeconds(edit, 1)); };
    };
    const auto addVolume = [&] {
        document.edit("Add", [](Project& edited) { edited.volumes.add({.name = "new", .position = {-9, 1, 0}}); });
    };
    for (const WorkspaceId id : {WorkspaceId::Level, WorkspaceId::Weapons, WorkspaceId::Attacks, WorkspaceId::Playtest,
                                 WorkspaceId::Balance}) {
        StallMeter::work([&] { it.editor().showWorkspace(id); }, 500);
        it.preview().pause();
        for (const shell::PanelDock* dock : it.window().editor().layout().docks().docks()) {
            if (dock->workspace() || id == WorkspaceId::Level) {
                StallMeter meter;
                StallMeter::work([&] { it.editor().showPanel(&dock->content()); }, 300);
                StallMeter::work(measured(addVolume), 400);
                StallMeter::work(measured([&] { document.undo(); }), 400);
                meter.print((workspace::keyOf(id) + ", " + dock->windowTitle()).toStdString());
            }
        }
    }
    reportAtMost("The slowest edit, without drawing", slowestEdit * 1e3, "ms", 16);
}

TILTYARD_BENCH(seeking) {
    test::Journey it;
    it.load(test::brawlOf(20, 600, 1e9));
    StallMeter::work([&] { it.editor().showWorkspace(workspace::WorkspaceId::Playtest); }, 500);
    it.preview().pause();
    QElapsedTimer clock;
    clock.start();
    StallMeter meter;
    it.preview().requestSeek(570);
    while (it.preview().seekProgress()) {
        StallMeter::work([] {}, 100);
    }
    require(it.preview().time() > 569.9, "the seek arrives");
    report("Seeking 570 s ahead in a brawl of 20 bots", static_cast<double>(clock.elapsed()) / 1000, "s");
    meter.print("Meanwhile");
}

TILTYARD_BENCH(playing) {
    test::Journey it;
    const auto play = [&](const std::string& what, const Project& project, double speed, double until) {
        it.preview().pause();
        StallMeter::work([&] { it.document().reset(project); }, 300);
        it.preview().setSpeed(speed);
        it.preview().play();
        StallMeter meter;
        while (it.preview().time() < until) {
            StallMeter::work([] {}, 100);
        }
        meter.print(what);
    };
    StallMeter::work([&] { it.editor().showWorkspace(workspace::WorkspaceId::Playtest); }, 500);
    Project pillars = test::brawlOf(2, 600, 1e9);
    pillars.scenarios.edit(0).actors.edit(1).position = {0, 0, 8};
    pillars.solids.add({"wall", BoxShape{{6, 3, 1}}, {0, 1.5, 4}});
    for (int i = 0; i < 144; ++i) {
        const int row = i / 12;
        pillars.solids.add({"pillar" + std::to_string(i), BoxShape{{2, 3, 2}}, {15 + i % 12 * 12, 1.5, row * 12}});
    }
    play("Bots that need a mesh of 144 pillars in mid-play", pillars, 1, 2);
    play("A brawl of 50 bots at 64 times the speed", test::brawlOf(50, 600, 1e9), 64, 30);
}

TILTYARD_BENCH(pile) {
    test::Journey it;
    StallMeter::work([&] { it.editor().showWorkspace(workspace::WorkspaceId::Level); }, 500);
    StallMeter meter;
    StallMeter::work([&] { it.document().reset(test::overlappingVolumes(200)); }, 2000);
    StallMeter::work(
        [&] { it.document().edit("Move", [](Project& edited) { edited.volumes.edit(199).position.x += 1; }); }, 2000);
    meter.print("Opening 200 overlapping volumes, and moving the highest");
}

TILTYARD_BENCH(refitting) {
    test::Journey it;
    Model twin = **io::loadModel("builtin:mannequin");
    twin.clips.clear();
    for (Joint& joint : twin.skeleton.joints) {
        joint.name.insert(0, "DEF-");
    }
    std::ofstream(it.file("twin.glb").toStdString(), std::ios::binary) << gltf::writeGlb(twin);
    Project project = test::brawlOf(2, 600);
    project.characters = {{.name = "twin", .source = "twin.glb", .clipSources = {"builtin:mannequin"}}};
    project.scenarios.edit(0).actors.edit(0).character = "twin";
    StallMeter::work([&] { it.editor().showWorkspace(workspace::WorkspaceId::Playtest); }, 500);
    StallMeter meter;
    StallMeter::work([&] { it.document().reset(project, it.file("twin.tiltyard")); }, 100);
    while (it.document().loadingModels()) {
        StallMeter::work([] {}, 100);
    }
    it.document().edit("Grow", [](Project& edited) { edited.characters.edit(0).scale = 1.1; });
    while (it.preview().worldDef().project() != it.project()) {
        StallMeter::work([] {}, 100);
    }
    meter.print("Opening a character with fitted clips, and changing its scale");
}

TILTYARD_BENCH(lake) {
    Project project = test::lakeWithRooms(100);
    level::PriorityBugOverlay overlay;
    const auto update = [&](const std::string& what) {
        const sim::WorldDef def(project, io::loadModels(project, {}), {});
        const std::size_t before = overlay.regionsComputed();
        report(what, 1e3 * cpuSeconds([&] { overlay.boxesFor(def, 0, {}); }, 1), "ms");
        return static_cast<double>(overlay.regionsComputed() - before);
    };
    update("The priority bug overlay of a lake with 100 rooms");
    project.volumes.edit(45).position.x += 0.5;
    update("Again, after a room is moved");
    project.solids.add({.name = "crate", .position = {-20, 0.5, 0}});
    reportAtMost("Regions worked out again", update("Again, after an edit far from the lake"), "", 0);
}
