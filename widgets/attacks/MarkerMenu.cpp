#include "widgets/attacks/MarkerMenu.h"

#include "core/io/QtText.h"
#include "core/model/MoveGraph.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"

#include <QInputDialog>
#include <QMenu>

namespace tiltyard::attacks {

MarkerMenu::MarkerMenu(document::Document& document, Path attack, double clipDuration, QWidget* owner,
                       std::function<void(const Path&)> reveal)
    : document_(document), attack_(std::move(attack)), clipDuration_(clipDuration), owner_(owner),
      reveal_(std::move(reveal)) {}

void MarkerMenu::fill(QMenu& menu, const ClipMarker& marker) const {
    using Kind = ClipMarker::Kind;
    switch (marker.kind) {
    case Kind::WindowStart:
    case Kind::WindowEnd:
    case Kind::WholeWindow:
    case Kind::Cue:
        fillForWindow(menu, marker.index);
        break;
    case Kind::LinkStart:
    case Kind::LinkEnd:
    case Kind::WholeLink:
        fillForLink(menu, marker.index);
        break;
    case Kind::Charge:
        addEnding(menu, attack_ / "charge" / "full", tr("Remove charge"),
                  [](Attack& edited) { edited.charge.reset(); });
        break;
    case Kind::Correction:
        fillForCorrection(menu, marker.index);
        break;
    case Kind::Cancel:
        addEnding(menu, attack_ / "cancelFrom", tr("Change timing"), [](Attack& edited) { edited.cancelFrom.reset(); });
        break;
    case Kind::TrimStart:
    case Kind::TrimEnd:
    case Kind::Hold:
        break;
    }
}

const Attack& MarkerMenu::attack() const {
    return document_.project().attacks[attack_.index(1)];
}

void MarkerMenu::edit(const QString& step, const Edit& change) const {
    document_.edit(step, [&](Project& project) { change(project.attacks.edit(attack_.index(1))); });
}

QAction* MarkerMenu::addEdit(QMenu& menu, const QString& text, const QString& step, const Edit& change) const {
    return menu.addAction(QString(text).replace(u'&', "&&"), owner_,
                          [self = *this, step, change] { self.edit(step, change); });
}

void MarkerMenu::addChoice(QMenu& menu, const QString& text, bool chosen, const QString& step,
                           const Edit& change) const {
    QAction* action = addEdit(menu, text, step, change);
    action->setCheckable(true);
    action->setChecked(chosen);
}

void MarkerMenu::addEnding(QMenu& menu, const Path& part, const QString& step, const Edit& remove) const {
    menu.addSeparator();
    menu.addAction(tr("Show in Inspector"), owner_, [reveal = reveal_, part] { reveal(part); });
    addEdit(menu, tr("Remove"), step, remove)->setIcon(controls::icon("remove"));
}

void MarkerMenu::fillForWindow(QMenu& menu, std::size_t index) const {
    const std::vector<HitWindow> windows = effectiveWindows(attack(), clipDuration_);
    const HitWindow& window = windows[index];
    const auto offer = [&](QMenu& in, const QString& text, const HitWindow& changed) {
        addChoice(in, text, changed == window, tr("Change window"), [windows, index, changed](Attack& edited) {
            edited.windows = windows;
            (*edited.windows)[index] = changed;
        });
    };
    if (window.kind == WindowKind::Cue) {
        menu.addAction(controls::icon("rename"), tr("Rename…"), owner_,
                       [self = *this, index] { self.askForCueName(index); });
    } else {
        QMenu* kinds = menu.addMenu(tr("Kind"));
        for (const WindowKind kind :
             {WindowKind::Strike, WindowKind::Invulnerable, WindowKind::Parry, WindowKind::Armour}) {
            offer(*kinds, io::translated(labelOf(kind)),
                  kind == window.kind ? window : HitWindow{.from = window.from, .to = window.to, .kind = kind});
        }
    }
    if (window.kind == WindowKind::Strike) {
        QMenu* strikers = menu.addMenu(tr("Strikes With"));
        for (const Hand hand : allValues<Hand>()) {
            HitWindow changed = window;
            changed.hand = hand;
            changed.hitbox.reset();
            offer(*strikers, io::translated(labelOf(hand)), changed);
        }
        strikers->addSeparator();
        for (const char* joint : {"rightFoot", "leftFoot", "rightHand", "leftHand", "head"}) {
            HitWindow changed = window;
            changed.hand = Hand::Right;
            changed.hitbox = window.hitbox.value_or(Hitbox{});
            changed.hitbox->joint = joint;
            offer(*strikers, tr("A Hitbox on %1").arg(joint), changed);
        }
    }
    addEnding(menu, attack_ / "windows" / index / "from", tr("Remove window"), [windows, index](Attack& edited) {
        edited.windows = windows;
        edited.windows->erase(edited.windows->begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void MarkerMenu::fillForLink(QMenu& menu, std::size_t index) const {
    const auto offer = [&](QMenu* in, const QString& text, auto member, const auto& value) {
        addChoice(*in, text, attack().links[index].*member == value, tr("Change link"),
                  [index, member, value](Attack& edited) { edited.links.at(index).*member = value; });
    };
    QMenu* targets = menu.addMenu(tr("Leads To"));
    for (const Attack& target : document_.project().attacks) {
        offer(targets, io::toQt(target.name), &Link::attack, target.name);
    }
    QMenu* buttons = menu.addMenu(tr("Button"));
    for (const std::string& button : buttonsOf(document_.project())) {
        offer(buttons, io::toQt(button), &Link::button, button);
    }
    offer(buttons, tr("None (Automatic)"), &Link::button, std::string());
    QMenu* movements = menu.addMenu(tr("Movement"));
    offer(movements, tr("Any"), &Link::movement, std::nullopt);
    for (const Movement movement : allValues<Movement>()) {
        offer(movements, io::translated(labelOf(movement)), &Link::movement, movement);
    }
    QMenu* conditions = menu.addMenu(tr("Only After"));
    offer(conditions, tr("No Condition"), &Link::after, std::nullopt);
    for (const LinkCondition condition : allValues<LinkCondition>()) {
        offer(conditions, io::translated(labelOf(condition)), &Link::after, condition);
    }
    addEnding(menu, attack_ / "links" / index / "from", tr("Remove link"), [index](Attack& edited) {
        edited.links.erase(edited.links.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void MarkerMenu::fillForCorrection(QMenu& menu, std::size_t index) const {
    QMenu* hands = menu.addMenu(tr("Hand"));
    for (const Hand hand : allValues<Hand>()) {
        addChoice(*hands, io::translated(labelOf(hand)), attack().corrections[index].hand == hand,
                  tr("Change correction"), [index, hand](Attack& edited) { edited.corrections.at(index).hand = hand; });
    }
    addEdit(menu, tr("Set to Zero"), tr("Change correction"), [index](Attack& edited) {
        edited.corrections.at(index).offset = edited.corrections.at(index).turn = Vec3(0);
    });
    addEnding(menu, attack_ / "corrections" / index / "at", tr("Remove correction"), [index](Attack& edited) {
        edited.corrections.erase(edited.corrections.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void MarkerMenu::askForCueName(std::size_t index) const {
    auto* dialog = new QInputDialog(owner_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the Cue"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(io::toQt(attack().windows->at(index).name));
    QObject::connect(&document_, &document::Document::changed, dialog, &QDialog::reject);
    QObject::connect(dialog, &QInputDialog::textValueSelected, owner_,
                     [self = *this, index, dialog](const QString& name) {
                         self.document_.disconnect(dialog);
                         self.edit(tr("Rename cue"),
                                   [&](Attack& edited) { edited.windows->at(index).name = io::toStd(name.trimmed()); });
                     });
    dialog->open();
}

} // namespace tiltyard::attacks
