#include "widgets/attacks/LoadoutBar.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/OpponentForm.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Picker.h"
#include "widgets/document/Document.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace tiltyard::attacks {
namespace {

/// `none` labels the entry for the empty name. If it is empty, there is no such entry.
void fillCombo(QComboBox& box, const QString& none, const std::vector<std::string>& names, const std::string& current) {
    box.clear();
    if (!none.isEmpty()) {
        box.addItem(none, QString());
    }
    for (const std::string& name : names) {
        box.addItem(io::toQt(name), io::toQt(name));
    }
    box.setCurrentIndex(std::max(0, box.findData(io::toQt(current))));
}

std::string currentName(const QComboBox& box) {
    return io::toStd(box.currentData().toString());
}

} // namespace

LoadoutBar::LoadoutBar(AttacksViewModel& viewModel, QWidget* parent) : QWidget(parent), viewModel_(viewModel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 2);
    row->setSpacing(5);
    table_ = addCombo("table", tr("Table"), tr("The table that the grid shows."));
    character_ = addCombo("character", tr("Tried by"), tr("Whose clips are listed and played."));
    weapon_ = addCombo("weapon", tr("with"), tr("The weapon in the right hand."));
    offhand_ = addCombo("offhand", tr("and"), tr("The weapon or shield in the left hand."));
    opponent_ = addCombo("against", tr("against"), tr("A dummy, or a second fighter who stands, guards or attacks."));
    QToolButton* more = controls::iconButton("settings", tr("The opponent's character, size and distance"));
    more->setObjectName("attacks.opponent");
    row->addWidget(more);
    connect(more, &QToolButton::clicked, this, [more, form = new OpponentForm(viewModel, this)] {
        form->adjustSize();
        form->move(more->mapToGlobal(more->rect().bottomRight()) - QPoint(form->width(), 0));
        form->show();
    });
    row->addStretch();

    connect(table_, &QComboBox::activated, this,
            [this](int index) { viewModel_.document().select(Path("tables") / index); });
    for (QComboBox* box : {character_, weapon_, offhand_}) {
        connect(box, &QComboBox::activated, this, [this] {
            viewModel_.setLoadout({currentName(*character_), currentName(*weapon_), currentName(*offhand_)});
        });
    }
    connect(opponent_, &QComboBox::activated, this,
            [this](int index) { viewModel_.setOpponent(opponents_[static_cast<std::size_t>(index)]); });
    connect(&viewModel, &AttacksViewModel::changed, this, &LoadoutBar::refresh);
}

QComboBox* LoadoutBar::addCombo(const QString& id, const QString& label, const QString& help) {
    auto* box = new controls::Picker;
    box->setObjectName("attacks." + id);
    box->setAccessibleName(help);
    box->setToolTip(help);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->addWidget(controls::plainLabel(label, controls::WidgetStyle::Muted));
    row->addWidget(box);
    return box;
}

void LoadoutBar::refreshOpponents() {
    using Action = previews::OpponentAction;
    const Project& project = viewModel_.document().project();
    const auto textOf = [this](const Action& action) {
        if (action.move.empty()) {
            const QString absent = viewModel_.kind() == RuleKind::Attack ? tr("a dummy") : tr("nobody");
            return action.kind == Action::Kind::Stand ? tr("a fighter who stands") : absent;
        }
        return (action.kind == Action::Kind::Guard ? tr("guard: %1") : tr("attack: %1")).arg(io::toQt(action.move));
    };
    opponents_ = {std::nullopt, Action{}, Action{Action::Kind::Stand}};
    for (const Guard& guard : project.guards) {
        opponents_.emplace_back(Action{Action::Kind::Guard, guard.name});
    }
    for (const Attack& attack : project.attacks) {
        opponents_.emplace_back(Action{Action::Kind::Attack, attack.name});
    }
    opponent_->clear();
    const bool chosen = viewModel_.isOpponentChosen();
    const QString automatic =
        chosen ? tr("whatever suits the move") : tr("%1 (auto)").arg(textOf(viewModel_.opponent()));
    for (const std::optional<Action>& action : opponents_) {
        opponent_->addItem(action ? textOf(*action) : automatic);
        if (chosen && action == viewModel_.opponent()) {
            opponent_->setCurrentIndex(opponent_->count() - 1);
        }
    }
}

void LoadoutBar::refresh() {
    const Project& project = viewModel_.document().project();
    const Loadout& loadout = viewModel_.loadout();
    const std::vector<std::string> weapons = namesIn(project, Path("weapons"));
    fillCombo(*table_, {}, namesIn(project, Path("tables")), viewModel_.table() ? viewModel_.table()->name : "");
    const bool hasMannequin = project.characters.find("mannequin") != nullptr && !loadout.character.empty();
    fillCombo(*character_, hasMannequin ? QString() : tr("mannequin"), namesIn(project, Path("characters")),
              loadout.character);
    fillCombo(*weapon_, loadout.weapon.empty() ? tr("a plain blade") : QString(), weapons, loadout.weapon);
    fillCombo(*offhand_, tr("nothing"), weapons, loadout.offhand);
    refreshOpponents();
    // Each box stretches in proportion to its text, and short names are not cut.
    for (QComboBox* box : {table_, character_, weapon_, offhand_, opponent_}) {
        const int wanted = box->fontMetrics().horizontalAdvance(box->currentText()) + 36;
        box->setMinimumWidth(std::min(wanted, 100));
        box->setMaximumWidth(std::max(wanted, 170));
        static_cast<QHBoxLayout*>(layout())->setStretchFactor(box, wanted);
    }
}

} // namespace tiltyard::attacks
