#include "core/io/QtText.h"
#include "widgets/controls/Picker.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/FieldEditor.h"

#include <QCheckBox>

namespace tiltyard {
namespace {

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(const FieldLink& link) : FieldEditor(link), box_(new QCheckBox) {
        hold({box_});
        connect(box_, &QCheckBox::clicked, this, [this] {
            const bool on = box_->checkState() != Qt::Unchecked;
            write([on](const Slot& slot) { slot.flag() = on; });
        });
    }

    void refresh() override {
        const std::vector<View> shown = values();
        const Qt::CheckState common = shown.front().flag() ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(agree(shown) ? common : Qt::PartiallyChecked);
        box_->setTristate(!agree(shown));
    }

private:
    QCheckBox* box_;
};

/// A choice, or an optional flag as a choice of no and yes. An optional's first entry leaves it out.
class ChoiceEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(ChoiceEditor)

public:
    explicit ChoiceEditor(const FieldLink& link) : FieldEditor(link), picker_(new Picker) {
        hold({picker_});
        picker_->setPlaceholderText(tr("Mixed"));
        if (link.optional()) {
            picker_->addItem(tr("Not set"));
        }
        if (isFlag()) {
            picker_->addItems({tr("No"), tr("Yes")});
        }
        for (const Choice& choice : link.valueType().choices) {
            picker_->addItem(translated(choice.label), toQt(choice.key));
        }
        connect(picker_, &QComboBox::activated, this, [this](int row) { choose(row - firstChoice()); });
    }

    void refresh() override {
        const bool leftOut = link().leftOut();
        showInherited(picker_, leftOut);
        if (!agree(link().inspected->stored(link().path))) {
            picker_->setCurrentIndex(-1);
        } else if (leftOut) {
            picker_->setCurrentIndex(0);
        } else {
            const View value = values().front();
            picker_->setCurrentIndex(firstChoice() + static_cast<int>(isFlag() ? value.flag() : value.index()));
        }
    }

private:
    bool isFlag() const { return link().valueType().kind == Kind::Flag; }
    int firstChoice() const { return link().optional() ? 1 : 0; }

    void choose(int index) {
        if (index < 0) {
            link().inspected->reset(link().path);
        } else if (isFlag()) {
            write([index](const Slot& slot) { slot.flag() = index == 1; });
        } else {
            write([index](const Slot& slot) { slot.select(static_cast<std::size_t>(index)); });
        }
    }

    Picker* picker_;
};

} // namespace

FieldEditor* makeChoiceEditor(const FieldLink& link) {
    if (link.type->kind == Kind::Flag) {
        return new FlagEditor(link);
    }
    return new ChoiceEditor(link);
}

} // namespace tiltyard
