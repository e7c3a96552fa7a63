#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "tests/bench/Bench.h"
#include "tests/journeys/Journey.h"
#include "widgets/attacks/posing/PoseTool.h"
#include "widgets/render/RenderList.h"
#include "widgets/viewport/Viewport.h"

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

/// One step of a drag of the hand in the built-in chop: the key, the baked and fitted clip, the window, the
/// simulation up to the playhead, the panels, and the handles and the ribbon for the next frame.
void measurePoseDrag(const std::string& who, const std::optional<Character>& character) {
    Project project;
    io::addArmouryWeapon(project, "sword");
    if (character) {
        Character& added = project.characters.add(*character);
        added.name = who;
        added.clipSources = {"builtin:mannequin"};
    }
    test::Journey it;
    it.load(project);
    it.settle();
    it.editor().showWorkspace(workspace::WorkspaceId::Attacks);
    it.document().select(Path("attacks") / project.attacks.indexOf("chop").value_or(0));
    it.run("attacks.pose.editAsKeys");
    it.click("attacks.pose.suggest");
    it.settle();
    const auto* tool = dynamic_cast<const attacks::PoseTool*>(it.editor().tool());
    require(tool != nullptr, "the move is being posed");
    if (tool == nullptr) {
        return;
    }

    const Vec3 before = tool->positionOf(posing::Control::RightHand);
    const QPoint start = it.pixelOf(before);
    Vec2 pixel(start.x(), start.y());
    emit it.viewport().input({.kind = render::Input::Kind::Press, .pixel = pixel, .button = Qt::LeftButton});
    const auto step = [&] {
        pixel.y += 2;
        emit it.viewport().input({.pixel = pixel + Vec2(0, 4), .buttons = Qt::LeftButton});
        render::RenderList frame;
        tool->draw(frame, frame.camera);
    };
    reportAtMost("a step of a drag in a key pose, on " + who, 1000 * cpuSeconds(step), "ms", 16);
    require(tool->positionOf(posing::Control::RightHand).y < before.y - 0.03, "the hand follows the pointer");
    emit it.viewport().input({.kind = render::Input::Kind::Release, .pixel = pixel, .button = Qt::LeftButton});
}

} // namespace

TILTYARD_BENCH(posing) {
    measurePoseDrag("the mannequin", std::nullopt);
    const std::string source =
        qEnvironmentVariable("TILTYARD_TEST_ASSETS").toStdString() + "/kaykit/characters/Knight.glb";
    if (const Result<SharedModel> knight = io::loadModel(source)) {
        measurePoseDrag("KayKit's knight", io::guessCharacter(**knight, source));
    } else {
        printNote("The fitted character is left out, as TILTYARD_TEST_ASSETS names no folder of real models.");
    }
}
