#include "app/cli/ImportModel.h"

#include "core/authoring/import/ImportPlan.h"
#include "core/authoring/level/Kit.h"
#include "core/codec/Spelling.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"

#include <QFileInfo>

#include <algorithm>

namespace tiltyard::cli {
namespace {

using io::ModelKind;

struct KindKey {
    ModelKind kind;
    const char* key;
};

constexpr KindKey kindKeys[] = {{ModelKind::Character, "character"},
                                {ModelKind::Weapon, "weapon"},
                                {ModelKind::Scenery, "level"},
                                {ModelKind::Scenery, "kit"},
                                {ModelKind::Clips, "clips"}};

struct ModelOption {
    const char* name;
    const char* help;
    const char* valueName;
    std::vector<ModelKind> kinds;
};

std::vector<ModelOption> modelOptions() {
    using enum ModelKind;
    return {
        {"as",
         "Imports a model as a character, weapon, level, kit piece (kit) or clips. Left out, it is guessed.",
         "KIND",
         {Character, Weapon, Scenery, Clips}},
        {"name", "The new item's name.", "NAME", {Character, Weapon, Scenery}},
        {"scale", "Replaces the guessed scale.", "FACTOR", {Character, Weapon, Scenery}},
        {"facing", "The turn that makes a character face forward.", "DEGREES", {Character}},
        {"right-hand", "The joint of a character's right socket.", "JOINT", {Character}},
        {"left-hand", "The joint of a character's left socket.", "JOINT", {Character}},
        {"hide", "Hides a character's mesh, in place of those guessed. It may be repeated.", "MESH", {Character}},
        {"omit", "Leaves a mesh of a level out, such as a door. It may be repeated.", "MESH", {Scenery}},
        {"part", "One weapon of several in the file.", "NODE", {Weapon}},
        {"shield", "The weapon is a shield.", "", {Weapon}},
        {"no-bones", "Suggests no bones for the weapon.", "", {Weapon}},
        {"for", "The character that gets the clips.", "CHARACTER", {Clips}},
    };
}

Status checkChoice(const char* option, const std::string& value, const std::vector<std::string>& choices) {
    if (std::ranges::count(choices, value) > 0) {
        return {};
    }
    const std::vector<std::string_view> words(choices.begin(), choices.end());
    return usageError("--%1: there is no \"%2\". There are: %3.", option, value,
                      words.empty() ? "none" : codec::joinWithCommas(words));
}

bool importsToKit(const Arguments& args) {
    return args.has("as") && args.value("as") == QLatin1String("kit");
}

Status chooseKind(authoring::ImportPlan& plan, const Arguments& args) {
    if (args.has("as")) {
        const auto* named =
            std::ranges::find(kindKeys, args.value("as"), [](const KindKey& each) { return QString(each.key); });
        if (named == std::end(kindKeys)) {
            return usageError("--as takes character, weapon, level, kit or clips, not \"%1\".",
                              io::toStd(args.value("as")));
        }
        plan.kind = named->kind;
    }
    const char* key = importsToKit(args) ? "kit" : std::ranges::find(kindKeys, plan.kind, &KindKey::kind)->key;
    if (importsToKit(args) && args.has("omit")) {
        return usageError("--%1 does nothing with --as %2.", "omit", key);
    }
    for (const ModelOption& option : modelOptions()) {
        if (args.has(option.name) && std::ranges::count(option.kinds, plan.kind) == 0) {
            return usageError("--%1 does nothing with --as %2.", option.name, key);
        }
    }
    if (plan.kind == ModelKind::Clips ? plan.model->clips.empty() : plan.model->meshes.empty()) {
        return usageError("%1 has no %2, so it cannot be imported --as %3.", plan.source,
                          plan.kind == ModelKind::Clips ? "clips" : "mesh", key);
    }
    return {};
}

Status applyCharacterOptions(authoring::ImportPlan& plan, const Arguments& args) {
    const auto facing = args.integer("facing", -360, 360);
    if (!facing) {
        return facing.error();
    }
    plan.character.facing = *facing ? **facing : plan.character.facing;
    std::vector<std::string> joints;
    for (const Joint& joint : plan.model->skeleton.joints) {
        joints.push_back(joint.name);
    }
    Sockets& sockets = plan.character.sockets;
    for (const auto& [option, socket] :
         {std::pair("right-hand", &sockets.right), std::pair("left-hand", &sockets.left)}) {
        if (args.has(option)) {
            socket->joint = io::toStd(args.value(option));
            if (Status known = checkChoice(option, socket->joint, joints); !known) {
                return known;
            }
        }
    }
    if (args.has("hide")) {
        plan.character.hiddenMeshes.clear();
    }
    for (const QString& mesh : args.values("hide")) {
        if (Status known = checkChoice("hide", io::toStd(mesh), plan.model->meshNames()); !known) {
            return known;
        }
        plan.character.hiddenMeshes.push_back(io::toStd(mesh));
    }
    return {};
}

Status applyWeaponOptions(authoring::ImportPlan& plan, const Arguments& args) {
    if (args.has("part")) {
        const std::string part = io::toStd(args.value("part"));
        if (Status known = part.empty() ? Status() : checkChoice("part", part, io::separatePartsOf(*plan.model));
            !known) {
            return known;
        }
        plan.choosePart(part);
    }
    plan.weapon.shield = plan.weapon.shield || args.has("shield");
    plan.suggestsBones = !args.has("no-bones");
    return {};
}

Status applyClipOptions(authoring::ImportPlan& plan, const Project& project, const Arguments& args) {
    if (project.characters.empty()) {
        return usageError("The clips of %1 need a character to play them. Import the character first.", plan.source);
    }
    if (!args.has("for")) {
        return {};
    }
    std::vector<std::string> names;
    for (const Character& character : project.characters) {
        names.push_back(character.name);
    }
    plan.clipCharacter = project.characters.indexOf(io::toStd(args.value("for"))).value_or(0);
    return checkChoice("for", io::toStd(args.value("for")), names);
}

Status applyOptions(authoring::ImportPlan& plan, const Project& project, const Arguments& args) {
    if (Status chosen = chooseKind(plan, args); !chosen) {
        return chosen;
    }
    Status applied = plan.kind == ModelKind::Character ? applyCharacterOptions(plan, args)
                     : plan.kind == ModelKind::Weapon  ? applyWeaponOptions(plan, args)
                     : plan.kind == ModelKind::Clips   ? applyClipOptions(plan, project, args)
                                                       : Status();
    if (!applied) {
        return applied;
    }
    plan.name = args.has("name") ? io::toStd(args.value("name").trimmed()) : plan.defaultName();
    if (plan.name.empty()) {
        return usageError("--name is empty.");
    }
    if (args.has("scale")) {
        const double scale = args.value("scale").toDouble();
        if (!(scale > 0 && scale <= 1000)) {
            return usageError("--scale takes a number above 0 and up to 1000, not \"%1\".",
                              io::toStd(args.value("scale")));
        }
        plan.setScale(scale);
    }
    return {};
}

Status addPlanned(const authoring::ImportPlan& plan, Project& project, const Arguments& args) {
    if (importsToKit(args)) {
        const Path added = authoring::addKitPiece(project, plan.source);
        if (args.has("name") && project.kit[added.index(1)].name != plan.name) {
            rename(project, added, uniqueName(project, added.parent(), plan.name));
        }
        if (args.has("scale")) {
            project.kit.edit(added.index(1)).scale = plan.scale();
        }
        return {};
    }
    const Path added = plan.addTo(project);
    for (const QString& mesh : args.values("omit")) {
        if (Status known = checkChoice("omit", io::toStd(mesh), plan.model->meshNames()); !known) {
            return known;
        }
        project.solids.edit(added.index(1)).omittedMeshes.push_back(io::toStd(mesh));
    }
    return {};
}

/// What the dialog would show beside its fields.
std::vector<Message> remarksOn(const authoring::ImportPlan& plan, const Project& project, const Arguments& args) {
    std::vector<Message> remarks = plan.model->warnings;
    if (plan.kind == ModelKind::Character && plan.character.sockets.right.joint.empty()) {
        remarks.push_back(
            usageError("No joint was found for its right hand, so it cannot hold a weapon. Name one with --right-hand.")
                .cause);
    }
    if (plan.scaledLikePack() && !args.has("scale")) {
        remarks.push_back(
            usageError("It has the scale of \"%1\", whose file seems to be from the same pack. --scale gives another.",
                       plan.packCharacter->name)
                .cause);
    }
    if (plan.kind == ModelKind::Weapon && !plan.weapon.node.empty() && !args.has("part")) {
        remarks.push_back(usageError("The file has several parts, and only \"%1\" was taken. --part takes another, or "
                                     "with \"\" the whole file.",
                                     plan.weapon.node)
                              .cause);
    }
    const bool taken = plan.kind == ModelKind::Character ? project.characters.indexOf(plan.name).has_value()
                       : plan.kind == ModelKind::Weapon  ? project.weapons.indexOf(plan.name).has_value()
                                                         : plan.kind == ModelKind::Scenery && !importsToKit(args) &&
                                                              project.solids.indexOf(plan.name).has_value();
    if (taken) {
        remarks.push_back(usageError("The name \"%1\" is taken, so the new item gets a number.", plan.name).cause);
    }
    return remarks;
}

} // namespace

QList<QCommandLineOption> modelImportOptions() {
    QList<QCommandLineOption> options;
    for (const ModelOption& option : modelOptions()) {
        options.append(QCommandLineOption(option.name, option.help, option.valueName));
    }
    return options;
}

bool importsModels(const Arguments& args) {
    const auto isModel = [](const QString& file) {
        return io::isBuiltIn(io::toStd(file)) || io::modelSuffixes().contains(QFileInfo(file).suffix().toLower());
    };
    return std::ranges::any_of(args.operands().mid(1), isModel) ||
           std::ranges::any_of(modelOptions(), [&](const ModelOption& option) { return args.has(option.name); });
}

Result<exchange::Imported> importModels(const LoadedProject& loaded, const Arguments& args) {
    const QString folder = io::folderOf(loaded.path);
    exchange::Imported imported{loaded.project};
    for (const QString& file : args.operands().mid(1)) {
        const Result<SharedModel> model = io::loadModel(io::toStd(file));
        if (!model) {
            return model.error();
        }
        const std::string source = io::isBuiltIn(io::toStd(file))
                                       ? io::toStd(file)
                                       : io::pathInProject(QFileInfo(file).absoluteFilePath(), folder);
        authoring::ImportPlan plan(*model, source, imported.project, io::loadModels(imported.project, folder));
        if (const Status applied = applyOptions(plan, imported.project, args); !applied) {
            return applied.error();
        }
        for (const Message& remark : remarksOn(plan, imported.project, args)) {
            imported.warnings.push_back({io::toStd(file), {}, remark});
        }
        if (const Status added = addPlanned(plan, imported.project, args); !added) {
            return added.error();
        }
    }
    return imported;
}

} // namespace tiltyard::cli
