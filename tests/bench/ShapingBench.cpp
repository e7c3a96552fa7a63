#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/previews/AimSearch.h"
#include "core/previews/MovePreview.h"
#include "core/previews/StrikeRange.h"
#include "core/previews/SwingTrace.h"
#include "tests/bench/Bench.h"

#include <QDir>

#include <array>

namespace tiltyard::bench {
namespace {

/// One step of a drag is the edit, and all that the editor then works out: the preview, which it plays up to the
/// strike, the ribbon with its outcome, and the range views.
void measureShaping(const std::string& name, const std::string& source) {
    Project project;
    const std::string sword = io::addArmouryWeapon(project, "sword");
    Character& character = project.characters.add(io::guessCharacter(**io::loadModel(source), source));
    character.name = name;
    character.clipSources = {"builtin:mannequin"};
    const ModelSet models = io::loadModels(project);
    const previews::MovePreviewRequest request{
        .loadout = {name, sword}, .move = "slash", .opponentBody = {.scale = 0.5}};
    const ResolvedLoadout loadout(project, models, request.loadout);
    const std::size_t slash = project.attacks.indexOf(request.move).value_or(0);
    constexpr std::array<previews::TargetSize, 4> sizes{{{0.54, 0.09}, {0.9, 0.15}, {1.8, 0.3}, {2.7, 0.45}}};

    std::shared_ptr<const sim::WorldDef> def;
    previews::SwingTrace trace;
    const auto follow = [&] {
        const previews::MovePreview preview = previews::makeMovePreview(project, models, request);
        def = std::make_shared<const sim::WorldDef>(preview.project, models, preview.scenario, def.get());
        sim::run(*def,
                 [&](const sim::World& world, std::span<const Event>) { return world.time < preview.timeAt(0.47); });
        trace = previews::traceSwing(*def, previews::previewFighterName, request.move, true);
        doNotOptimise(previews::strikeRangeOf(loadout, project.attacks[slash], sizes).stroke.front().radius);
    };
    follow();
    const std::optional<NearestPass> miss = trace.outcome ? trace.outcome->reason.nearestPass : std::nullopt;
    require(miss.has_value(), name + " misses the short dummy");
    const auto search = [&] {
        require(miss && previews::findAimThatHits(*def, {}, std::string(previews::previewFighterName), *miss),
                "an aim lands it");
    };
    report(name + ", finding the aim that hits", 1000 * cpuSeconds(search, 2), "ms");

    const auto measure = [&](const std::string& what, const std::function<void(Attack&)>& edit) {
        const auto dragOneStep = [&] {
            edit(project.attacks.edit(slash));
            follow();
        };
        reportAtMost(name + ", " + what, 1000 * cpuSeconds(dragOneStep), "ms", 16);
    };
    measure("dragging the ribbon", [](Attack& attack) { attack.aim.pitch -= 1; });
    measure("dragging the tip", [&](Attack& attack) {
        const Vec3 tip(0, 0.96, 0);
        const Transform socket = authoring::correctedSocketAt(loadout.rig, attack, Hand::Right, 0.47).value();
        authoring::placeTip(loadout.rig, attack, Hand::Right, 0.47, tip, socket * tip - Vec3(0, 0.01, 0.01));
    });
    project.attacks.edit(slash).autoAim = AutoAim{};
    measure("dragging the ribbon with a key and auto-aim", [](Attack& attack) { attack.aim.pitch += 1; });
    require(trace.outcome && trace.outcome->kind() == EventKind::Hit, name + " hits it with auto-aim");
}

} // namespace

TILTYARD_BENCH(shaping) {
    measureShaping("mannequin", "builtin:mannequin");
    const QDir assets(qEnvironmentVariable("TILTYARD_TEST_ASSETS"));
    const QString biped = assets.filePath("rigs/rocketbox/Male_Adult_01.fbx");
    if (assets.exists(biped)) {
        measureShaping("Biped", biped.toStdString());
    } else {
        printNote("TILTYARD_TEST_ASSETS names no folder of real models.");
    }
}

} // namespace tiltyard::bench
