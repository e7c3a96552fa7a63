#include "widgets/attacks/PracticeBar.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/Practice.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Picker.h"
#include "widgets/document/Document.h"

#include <QHBoxLayout>

namespace tiltyard {
namespace {

/// `none` stands for the empty name, and is left out if it has no words.
void showNames(QComboBox& box, const QString& none, const std::vector<std::string>& names, const std::string& current) {
    box.clear();
    if (!none.isEmpty()) {
        box.addItem(none, QString());
    }
    for (const std::string& name : names) {
        box.addItem(toQt(name), toQt(name));
    }
    box.setCurrentIndex(std::max(0, box.findData(toQt(current))));
}

std::string nameChosen(const QComboBox& box) {
    return toStd(box.currentData().toString());
}

} // namespace

PracticeBar::PracticeBar(Practice& practice, QWidget* parent) : QWidget(parent), practice_(practice) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 2);
    row->setSpacing(5);
    table_ = addChoice("table", tr("Table"), tr("The table that the grid shows."));
    character_ = addChoice("character", tr("Tried by"), tr("Whose clips are listed and played."));
    weapon_ = addChoice("weapon", tr("with"), tr("The weapon in the right hand."));
    offhand_ = addChoice("offhand", tr("and"), tr("The weapon or shield in the left hand."));
    against_ = addChoice("against", tr("against"),
                         tr("A dummy, or a second fighter who holds this guard or makes this attack."));
    row->addStretch();

    connect(table_, &QComboBox::activated, this,
            [this](int index) { practice_.document().select(Path("tables") / index); });
    for (QComboBox* box : {character_, weapon_, offhand_}) {
        connect(box, &QComboBox::activated, this, [this] {
            practice_.setWielder({nameChosen(*character_), nameChosen(*weapon_), nameChosen(*offhand_)});
        });
    }
    connect(against_, &QComboBox::activated, this, [this] { practice_.setAgainst(nameChosen(*against_)); });
    connect(&practice, &Practice::changed, this, &PracticeBar::refresh);
}

QComboBox* PracticeBar::addChoice(const QString& id, const QString& label, const QString& help) {
    auto* box = new Picker;
    box->setObjectName("attacks." + id);
    box->setAccessibleName(help);
    box->setToolTip(help);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->addWidget(plainLabel(label, Look::Muted));
    row->addWidget(box);
    return box;
}

void PracticeBar::refresh() {
    const Project& project = practice_.document().project();
    const Wielder& wielder = practice_.wielder();
    const std::vector<std::string> weapons = namesIn(project, Path("weapons"));
    showNames(*table_, {}, namesIn(project, Path("tables")), practice_.table() ? practice_.table()->name : "");
    const bool hasMannequin = project.characters.find("mannequin") != nullptr && !wielder.character.empty();
    showNames(*character_, hasMannequin ? QString() : tr("mannequin"), namesIn(project, Path("characters")),
              wielder.character);
    showNames(*weapon_, wielder.weapon.empty() ? tr("a plain blade") : QString(), weapons, wielder.weapon);
    showNames(*offhand_, tr("nothing"), weapons, wielder.offhand);
    const bool attacks = practice_.kind() == RuleKind::Attack;
    showNames(*against_, attacks ? tr("a dummy") : tr("nobody"), namesIn(project, Path(attacks ? "guards" : "attacks")),
              practice_.against());
    // Each gets room by the length of what it shows, and short names stay whole.
    for (QComboBox* box : {table_, character_, weapon_, offhand_, against_}) {
        const int wanted = box->fontMetrics().horizontalAdvance(box->currentText()) + 36;
        box->setMinimumWidth(std::min(wanted, 100));
        box->setMaximumWidth(std::max(wanted, 170));
        static_cast<QHBoxLayout*>(layout())->setStretchFactor(box, wanted);
    }
}

} // namespace tiltyard
