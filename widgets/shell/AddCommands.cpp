#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Captions.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/Desk.h"
#include "widgets/workspace/OutlineRows.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiltyard {
namespace {

struct AddCommands {
    Q_DECLARE_TR_FUNCTIONS(AddCommands)
};

/// Adds an item in the middle of the view. A list inside a scenario is the present scenario's, which is made if need
/// be.
Path addPlainItem(Desk& desk, Project& project, const Path& listed) {
    const bool ofScenario = listed.size() > 1;
    if (ofScenario && project.scenarios.empty()) {
        addElement(project, Path("scenarios"));
    }
    Path item = addElement(project, ofScenario ? desk.document().scenarioPath() / listed.key(2) : listed);
    if (memberOf(project, item, "position")) {
        Slot(project).find(item / "position")->vector3() =
            glm::round(horizontal(desk.camera().viewpoint().target)) + 0.0;
    }
    return item;
}

void makeActorOfKind(Project& project, const Path& item, ActorKind kind) {
    Actor& actor = *Slot(project).find(item)->as<Actor>();
    actor.name.clear();
    actor.name = freeName(project, item.parent(), toStd(QLocale().toLower(translated(labelOf(kind)))));
    actor.kind = kind;
    if (kind != ActorKind::Fighter && kind != ActorKind::Dummy) {
        actor.position.y = 2;
    } else if (kind == ActorKind::Fighter) {
        actor.character = project.characters.empty() ? std::string() : project.characters[0].name;
        actor.weapon = project.weapons.empty() ? std::string() : project.weapons[0].name;
    }
}

} // namespace

void addPlainAddCommands(Desk& desk, const Workspace& workspace) {
    for (const Path& list : workspace.outline()) {
        const Field* field = fieldAt(list);
        if (field == nullptr || field->type->kind != Kind::List || isElement(list) ||
            (list.size() > 1 && list.key(0) != "scenarios") || !desk.commands().addersFor(field->key).isEmpty()) {
            continue;
        }
        const auto offer = [&](const QString& id, Text label, const QString& iconName, std::optional<ActorKind> kind) {
            const QString name = translated(label);
            desk.addCommand({.id = workspace.id() + QLatin1String(".add.") + id,
                             .text = name,
                             .menu = Menu::Add,
                             .icon = iconName,
                             .help = translated(field->help),
                             .workspace = workspace.id(),
                             .addsTo = std::string(field->key),
                             .startsGroup = kind == ActorKind::Fighter,
                             .run = [&desk, list, kind, name] {
                                 desk.document().editAndSelect(AddCommands::tr("Add %1").arg(name),
                                                               [&](Project& project) {
                                                                   const Path item = addPlainItem(desk, project, list);
                                                                   if (kind) {
                                                                       makeActorOfKind(project, item, *kind);
                                                                   }
                                                                   return Selection{item};
                                                               });
                             }});
        };
        if (field->type->element != &Actor::type()) {
            offer(toQt(field->key), field->type->element->label, iconNameOf(*field->type), std::nullopt);
            continue;
        }
        for (const ActorKind kind : every<ActorKind>()) {
            const Actor example{.kind = kind};
            offer(toQt(keyOf(kind)), labelOf(kind), iconNameOf(View(example)), kind);
        }
    }
}

} // namespace tiltyard
