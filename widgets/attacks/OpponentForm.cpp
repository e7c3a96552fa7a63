#include "widgets/attacks/OpponentForm.h"

#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Picker.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"

#include <QFormLayout>

namespace tiltyard::attacks {

OpponentForm::OpponentForm(AttacksViewModel& viewModel, QWidget* parent)
    : QFrame(parent, Qt::Popup), viewModel_(viewModel), character_(new controls::Picker),
      scale_(new controls::NumberEdit), distance_(new controls::NumberEdit) {
    controls::setWidgetStyle(this, controls::WidgetStyle::Card);
    character_->setMinimumWidth(22 * fontMetrics().horizontalAdvance(u'n'));
    scale_->setRange({0.1, 10});
    scale_->setUnit(Unit::Multiplier);
    distance_->setRange({0, 15});
    distance_->setUnit(Unit::Metres);
    distance_->setToolTip(tr("Between their middles as the strike lands. Delete the number to keep it within reach."));
    auto* form = new QFormLayout(this);
    const auto addRow = [form](const QString& id, const QString& label, QWidget* field) {
        field->setObjectName("attacks.opponent." + id);
        field->setAccessibleName(label);
        form->addRow(label, field);
    };
    addRow("character", tr("Character"), character_);
    addRow("scale", tr("Size"), scale_);
    addRow("distance", tr("Distance"), distance_);

    const auto setter = [this](auto member) {
        return [this, member](auto value) {
            previews::OpponentBody body = viewModel_.opponentBody();
            body.*member = value;
            viewModel_.setOpponentBody(body);
        };
    };
    const auto setScale = setter(&previews::OpponentBody::scale);
    const auto setDistance = setter(&previews::OpponentBody::distance);
    for (const auto signal : {&controls::NumberEdit::edited, &controls::NumberEdit::dragged}) {
        connect(scale_, signal, this, [setScale](double value) { setScale(value); });
        connect(distance_, signal, this, [setDistance](double value) { setDistance(value); });
    }
    connect(distance_, &controls::NumberEdit::emptied, this, [setDistance] { setDistance(std::nullopt); });
    connect(character_, &QComboBox::activated, this, &OpponentForm::chooseCharacter);
    connect(&viewModel, &AttacksViewModel::changed, this, &OpponentForm::refresh);
}

void OpponentForm::chooseCharacter() {
    using Kind = previews::OpponentAction::Kind;
    previews::OpponentBody body = viewModel_.opponentBody();
    const QVariant name = character_->currentData();
    body.character = name.isValid() ? std::optional(io::toStd(name.toString())) : std::nullopt;
    viewModel_.setOpponentBody(body);
    if (body.character && viewModel_.opponent().kind == Kind::Dummy) {
        viewModel_.setOpponent(previews::OpponentAction{Kind::Stand});
    }
}

void OpponentForm::refresh() {
    const Items<Character>& characters = viewModel_.document().project().characters;
    const previews::OpponentBody& body = viewModel_.opponentBody();
    character_->clear();
    character_->addItem(tr("the fighter's own"));
    if (!characters.find("mannequin")) {
        character_->addItem(tr("mannequin"), QStringLiteral(""));
    }
    for (const Character& character : characters) {
        character_->addItem(io::toQt(character.name), io::toQt(character.name));
    }
    character_->setCurrentIndex(body.character ? character_->findData(io::toQt(*body.character)) : 0);
    scale_->setValue(body.scale);
    if (body.distance) {
        distance_->setValue(*body.distance);
    } else {
        distance_->setBlank(tr("within reach"));
    }
}

} // namespace tiltyard::attacks
