#pragma once

#include "core/exchange/Export.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/RandomProject.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QtEndian>

namespace tiltyard::test {

/// An export in a folder of its own. Aborts if errors stop it.
struct TempExport {
    TempExport(ExportFormat format, const Project& project)
        : result(exchange::makeExport(format, project, io::loadModels(project))) {
        if (!result.errors.empty()) {
            qFatal("%s: %s", result.errors[0].path.text().c_str(), toString(result.errors[0].message).c_str());
        }
        if (!exchange::writeExport(result.files, folder.path())) {
            qFatal("The export was not written.");
        }
    }

    QString path(const QString& name) const { return folder.filePath(name); }
    QByteArray bytes(const QString& name) const { return readFileBytes(path(name)); }

    /// One a line.
    QString notes() const {
        std::string text;
        for (const Message& note : result.notes) {
            text += toString(note) + '\n';
        }
        return QString::fromStdString(text);
    }

    exchange::Export result;
    QTemporaryDir folder;
};

/// Sorted, relative to the folder, and with the hidden ones.
inline QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
        files += QDir(folder).relativeFilePath(it.next());
    }
    files.sort();
    return files;
}

inline QJsonValue jsonOfGlb(const QByteArray& glb) {
    return QJsonDocument::fromJson(glb.mid(20, qFromLittleEndian<qint32>(glb.constData() + 12))).object();
}

inline Project yardProject() {
    return io::loadProject(sourceFile("tests/data/yard.tiltyard"))->project;
}

/// The yard, and an axe and a hall that show any mirroring or swap of axes.
///
/// The axe has scale 2, and its bone `edge` is at (0.1, 0.5, -0.2). The hall is an L, 1 m high, whose footprint has the
/// corners (x, z) = (0, 0) (3, 0) (3, 1) (1, 1) (1, 2) (0, 2). It is turned by a yaw of 90 and moved to (10, 5, 20), so
/// its point (x, y, z) lies at (10 + z, 5 + y, 20 - x).
inline Project asymmetricProject() {
    Project project = yardProject();
    project.weapons.add(recordFrom<Weapon>(R"({"name": "axe", "source": "builtin:axe", "scale": 2, "table": "blade",
        "grip": {"position": [0.01, 0.02, 0.03], "rotation": [0, 90, 0]},
        "bones": [{"name": "haft"}, {"name": "edge", "position": [0.1, 0.5, -0.2]}]})"));
    project.volumes.add(recordFrom<Volume>(R"({"name": "hall", "position": [10, 5, 20], "rotation": [0, 90, 0],
        "priority": 7, "gravity": [1, -2, 3], "shape": {"mesh": {
        "vertices": [[0, 0, 0], [3, 0, 0], [3, 0, 1], [1, 0, 1], [1, 0, 2], [0, 0, 2],
                     [0, 1, 0], [3, 1, 0], [3, 1, 1], [1, 1, 1], [1, 1, 2], [0, 1, 2]],
        "faces": [[0, 1, 2, 3, 4, 5], [11, 10, 9, 8, 7, 6], [0, 6, 7, 1], [1, 7, 8, 2], [2, 8, 9, 3], [3, 9, 10, 4],
                  [4, 10, 11, 5], [5, 11, 6, 0]]}}})"));
    return project;
}

/// That, and a level with one of each kind of thing. The lift goes up 2 m and turns by 90 degrees in 2 s, and back.
inline Project levelProject() {
    const Project more = projectFrom(R"(
        "movers": [{"name": "lift", "position": [20, 0, 0], "keys": [{"at": 2, "offset": [0, 2, 0], "rotation": [0, 90, 0]}]}],
        "kit": [{"name": "post", "source": "builtin:dummy"}],
        "solids": [{"name": "post 1", "shape": {"model": "builtin:dummy"}, "position": [5, 0, 5]},
                   {"name": "post.2", "shape": {"model": "builtin:dummy"}, "position": [8, 0, 5], "scale": [2, 2, 2]},
                   {"name": "deck", "shape": {"cylinder": {"radius": 1, "height": 0.2}}, "position": [23, 1, 0], "mover": "lift"},
                   {"name": "ramp", "position": [-5, 0, 5], "shape": {"mesh": {
                       "vertices": [[0, 0, 0], [0, 0, 2], [2, 1, 2], [2, 1, 0]], "faces": [[0, 1, 2, 3]]}}}],
        "volumes": [{"name": "cabin", "shape": {"box": [1, 1, 1]}, "position": [23, 2, 0], "mover": "lift"}],
        "fluidSurfaces": [{"name": "puddle"}],
        "scenarios": [{"name": "watch", "actors": [
            {"name": "you", "kind": "fighter", "player": true, "position": [1, 0, 2], "yaw": 90},
            {"name": "guard", "kind": "fighter", "script": [{"at": 9, "goal": "you"}, {"patrol": [[0, 0, 0], [4, 0, 3]]}]}]}])");
    Project project = asymmetricProject();
    project.movers = more.movers;
    project.kit = more.kit;
    project.fluidSurfaces = more.fluidSurfaces;
    for (const Solid& solid : more.solids) {
        project.solids.add(solid);
    }
    project.volumes.add(more.volumes[0]);
    project.scenarios.add(more.scenarios[0]);
    return project;
}

/// A weapon, an attack, a table, a solid, a volume, a flyer type and an actor of each awkward name.
inline Project awkwardProject() {
    Project project;
    project.stances = {{"="}};
    Scenario& scenario = project.scenarios.add({"all"});
    for (const std::string& name : awkwardNames()) {
        project.solids.add({name});
        scenario.actors.add({name});
        project.weapons.add({.name = name, .bones = {{name}, {"tip", {0, 1, 0}}}, .table = name});
        project.attacks.add({.name = name, .clip = "slash", .trimTo = 0.05});
        project.tables.add({name, {{.attack = name}}});
        project.volumes.add({.name = name, .locationName = name});
        project.flyers.add({name});
    }
    return project;
}

} // namespace tiltyard::test
