#include "core/io/QtText.h"
#include "widgets/controls/Picker.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/FieldEditor.h"

#include <QCheckBox>

namespace tiltyard::inspector {
namespace {

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(const FieldBinding& binding) : FieldEditor(binding), box_(new QCheckBox) {
        layOutControls({box_});
        connect(box_, &QCheckBox::clicked, this, [this] {
            const bool on = box_->checkState() != Qt::Unchecked;
            write([on](const ValueRef& ref) { ref.flag() = on; });
        });
    }

    void refresh() override {
        const std::vector<ConstValueRef> shown = values();
        const Qt::CheckState common = shown.front().flag() ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(allEqual(shown) ? common : Qt::PartiallyChecked);
        box_->setTristate(!allEqual(shown));
    }

private:
    QCheckBox* box_;
};

/// A choice, or an optional flag as a choice of no and yes. An optional's first entry unsets it.
class ChoiceEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(ChoiceEditor)

public:
    explicit ChoiceEditor(const FieldBinding& binding) : FieldEditor(binding), picker_(new controls::Picker) {
        layOutControls({picker_});
        picker_->setPlaceholderText(tr("Mixed"));
        if (binding.optional()) {
            picker_->addItem(tr("Not set"));
        }
        if (isFlag()) {
            picker_->addItems({tr("No"), tr("Yes")});
        }
        for (const Choice& choice : binding.valueType().choices) {
            picker_->addItem(io::translated(choice.label), io::toQt(choice.key));
        }
        connect(picker_, &QComboBox::activated, this, [this](int row) { choose(row - firstChoice()); });
    }

    void refresh() override {
        const bool unset = binding().isUnset();
        controls::setInheritedStyle(picker_, unset);
        if (!allEqual(binding().inspected->storedValues(binding().path))) {
            picker_->setCurrentIndex(-1);
        } else if (unset) {
            picker_->setCurrentIndex(0);
        } else {
            const ConstValueRef value = values().front();
            picker_->setCurrentIndex(firstChoice() + static_cast<int>(isFlag() ? value.flag() : value.index()));
        }
    }

private:
    bool isFlag() const { return binding().valueType().kind == Kind::Flag; }
    int firstChoice() const { return binding().optional() ? 1 : 0; }

    void choose(int index) {
        if (index < 0) {
            binding().inspected->reset(binding().path);
        } else if (isFlag()) {
            write([index](const ValueRef& ref) { ref.flag() = index == 1; });
        } else {
            write([index](const ValueRef& ref) { ref.select(static_cast<std::size_t>(index)); });
        }
    }

    controls::Picker* picker_;
};

} // namespace

FieldEditor* makeChoiceEditor(const FieldBinding& binding) {
    if (binding.type->kind == Kind::Flag) {
        return new FlagEditor(binding);
    }
    return new ChoiceEditor(binding);
}

} // namespace tiltyard::inspector
