#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Captions.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/workspace/OutlineRows.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace tiltyard::shell {
namespace {

struct AddCommands {
    Q_DECLARE_TR_FUNCTIONS(AddCommands)
};

/// Adds an item in the middle of the view. A list inside a scenario is the current scenario's, which is made if needed.
Path addDefaultItem(EditorImpl& editor, Project& project, const Path& listed) {
    const bool ofScenario = listed.size() > 1;
    if (ofScenario && project.scenarios.empty()) {
        document::addElement(project, Path("scenarios"));
    }
    Path item = document::addElement(project, ofScenario ? editor.document().scenarioPath() / listed.key(2) : listed);
    if (document::memberOf(project, item, "position")) {
        ValueRef(project).find(item / "position")->vector3() = glm::round(horizontal(editor.placementPoint())) + 0.0;
    }
    return item;
}

void makeActorOfKind(Project& project, const Path& item, ActorKind kind) {
    Actor& actor = *ValueRef(project).find(item)->as<Actor>();
    actor.name.clear();
    actor.name = uniqueName(project, item.parent(), io::toStd(QLocale().toLower(io::translated(labelOf(kind)))));
    actor.kind = kind;
    if (kind != ActorKind::Fighter && kind != ActorKind::Dummy) {
        actor.position.y = 2;
    } else if (kind == ActorKind::Fighter) {
        actor.character = project.characters.empty() ? std::string() : project.characters[0].name;
        const auto weapon = std::ranges::find(project.weapons, false, &Weapon::shield);
        actor.weapon = weapon == project.weapons.end() ? std::string() : weapon->name;
    }
}

} // namespace

void addDefaultAddCommands(EditorImpl& editor, const workspace::Workspace& workspace) {
    for (const Path& list : workspace.outline()) {
        const Field* field = workspace::fieldAt(list);
        if (field == nullptr || field->type->kind != Kind::List || document::isElement(list) ||
            (list.size() > 1 && list.key(0) != "scenarios") || !editor.commands().addActionsFor(field->key).isEmpty()) {
            continue;
        }
        const auto addOne = [&](const QString& id, Text label, const QString& iconName, std::optional<ActorKind> kind) {
            const QString name = io::translated(label);
            editor.addCommand({.id = keyOf(workspace.id()) + QLatin1String(".add.") + id,
                               .text = name,
                               .menu = workspace::Menu::Add,
                               .icon = iconName,
                               .help = io::translated(field->help),
                               .workspace = workspace.id(),
                               .addsTo = std::string(field->key),
                               .startsGroup = kind == ActorKind::Fighter,
                               .run = [&editor, list, kind, name] {
                                   editor.document().editAndSelect(
                                       AddCommands::tr("Add %1").arg(name), [&](Project& project) {
                                           const Path item = addDefaultItem(editor, project, list);
                                           if (kind) {
                                               makeActorOfKind(project, item, *kind);
                                           }
                                           return document::Selection{item};
                                       });
                               }});
        };
        if (field->type->element != &Actor::type()) {
            addOne(io::toQt(field->key), field->type->element->label, inspector::iconNameOf(*field->type),
                   std::nullopt);
            continue;
        }
        for (const ActorKind kind : allValues<ActorKind>()) {
            const Actor example{.kind = kind};
            addOne(io::toQt(keyOf(kind)), labelOf(kind), inspector::iconNameOf(ConstValueRef(example)), kind);
        }
    }
}

} // namespace tiltyard::shell
