#include "tests/journeys/monkey/MonkeyFiles.h"

#include "core/exchange/Import.h"
#include "core/io/ProjectFile.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/SeededMap.h"

namespace tiltyard::test {
namespace {

QByteArray fuzzSeed(const QString& name) {
    return readFileBytes(sourceFile("tests/fuzz/seeds/" + name));
}

/// Two rooms and the doorway between them, beside the project's own floor.
std::string mapOfTwoRooms() {
    return mapText({boxBrush(BrushKind::Subtract, {-200, 500, 0}, {100, 800, 150}),
                    boxBrush(BrushKind::Subtract, {100, 600, 0}, {130, 680, 110}),
                    boxBrush(BrushKind::Subtract, {130, 500, -50}, {400, 800, 150})},
                   "Begin Actor Class=PlayerStart Name=Start\nLocation=(X=0,Y=650,Z=50)\nEnd Actor\n");
}

} // namespace

QStringList writeFilesToImport(const Journey& journey) {
    const std::pair<const char*, QByteArray> contents[] = {
        {"hero.glb", readFileBytes(":/armoury/mannequin.glb")},
        {"axe.glb", readFileBytes(":/armoury/axe.glb")},
        {"rig.fbx", fuzzSeed("rig.fbx")},
        {"arm.bvh", fuzzSeed("arm.bvh")},
        {"slab.obj", "v -2 0 -2\nv -2 0 2\nv 2 0 2\nv 2 1 -2\nf 1 2 3 4\n"},
        {"damaged.glb", "glTF"},
        {"rooms.t3d", QByteArray::fromStdString(mapOfTwoRooms())},
        {"attacks.csv", "name,clip,rate\nhieb f\xFCr zwei,slash,2\n"},
    };
    QStringList paths;
    for (const auto& [name, bytes] : contents) {
        paths.append(journey.file(name));
        writeFileBytes(paths.back(), bytes);
    }
    return paths;
}

QString writeProjectOfEverything(const Journey& journey) {
    const Project seed = io::loadProject(sourceFile("tests/fuzz/seeds/everything.tiltyard"))->project;
    Project project = exchange::importText(seed, mapOfTwoRooms(), {}, {.geometry = true})->project;
    project.settings.tickRate = 60;
    project.kit.add({.name = "slab", .source = "slab.obj"});
    project.characters.edit(0).source = "hero.glb";
    QString path = journey.file("everything.tiltyard");
    if (!io::saveProject(project, path)) {
        qFatal("The monkey's project cannot be saved.");
    }
    return path;
}

} // namespace tiltyard::test
