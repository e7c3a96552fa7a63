#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/FieldEditor.h"

#include <QHBoxLayout>

#include <algorithm>
#include <cmath>

namespace tiltyard::inspector {
namespace {

double componentOf(const ConstValueRef& value, int component) {
    switch (value.kind()) {
    case Kind::Integer:
        return value.integer();
    case Kind::Vector2:
        return value.vector2()[component];
    case Kind::Vector3:
        return value.vector3()[component];
    default:
        return value.number();
    }
}

InspectedRecords::Write componentSetter(int component, double number) {
    return [component, number](const ValueRef& ref) {
        switch (ref.kind()) {
        case Kind::Integer:
            ref.integer() = static_cast<int>(number);
            break;
        case Kind::Vector2:
            ref.vector2()[component] = number;
            break;
        case Kind::Vector3:
            ref.vector3()[component] = number;
            break;
        default:
            ref.number() = number;
        }
    };
}

/// Each value stops at the end of the range. An exclusive end has no nearest value, so one that would pass it stays.
InspectedRecords::Write componentChanger(int component, const controls::NumberChange& change, const Range& range) {
    return [=](const ValueRef& ref) {
        const double wanted = change.of(componentOf(ref.asConst(), component));
        const double inside =
            std::clamp(ref.kind() == Kind::Integer ? std::round(wanted) : wanted, range.min, range.max);
        if (range.contains(inside)) {
            componentSetter(component, inside)(ref);
        }
    };
}

/// A number beside its label, or the components of a vector under it. Each component is edited by itself, so that
/// things which differ in X can be given one Y.
class NumberEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(NumberEditor)

public:
    explicit NumberEditor(const FieldBinding& binding) : FieldEditor(binding) {
        const Kind kind = binding.valueType().kind;
        if (kind == Kind::Integer || kind == Kind::Number) {
            layOutControls({addComponent(0)});
            return;
        }
        QLabel* unit =
            controls::plainLabel(io::translated(symbolOf(binding.field->unit)), controls::WidgetStyle::Muted);
        unit->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        unit->setContentsMargins(0, 0, 5, 0);
        (new QHBoxLayout(this))->addWidget(unit);
        layout()->setContentsMargins({});

        body_ = new QWidget(this);
        auto* row = new QHBoxLayout(body_);
        row->setContentsMargins({});
        row->setSpacing(3);
        for (int component = 0; component < (kind == Kind::Vector2 ? 2 : 3); ++component) {
            // A two-component vector is X and Z.
            const int axis = kind == Kind::Vector2 ? 2 * component : component;
            const QChar letter(u'X' + axis);
            controls::NumberEdit* edit = addComponent(component);
            edit->setSuffix({});
            edit->setAxis(axis);
            edit->setObjectName(io::toQt(binding.path.text()) + u'.' + letter.toLower());
            edit->setAccessibleName(io::translated(binding.field->label) + u' ' + letter);
            edit->setAccessibleDescription(io::translated(binding.field->help));
            row->addWidget(edit);
        }
    }

    QWidget* body() const override { return body_; }
    QWidget* reveal(const Path& /*relativePath*/) override { return components_.front(); }

    void refresh() override {
        const std::vector<ConstValueRef> shown = values();
        const bool unset = binding().isUnset();
        for (int part = 0; controls::NumberEdit * edit : components_) {
            const double first = componentOf(shown.front(), part);
            edit->setInherited(unset);
            if (unset && binding().field->fallback == nullptr) {
                edit->setBlank(body_ != nullptr ? QString() : tr("Not set"));
            } else if (std::ranges::all_of(
                           shown, [&](const ConstValueRef& value) { return componentOf(value, part) == first; })) {
                edit->setValue(first);
            } else {
                edit->setMixed();
            }
            ++part;
        }
    }

private:
    controls::NumberEdit* addComponent(int component) {
        InspectedRecords* inspected = binding().inspected;
        const Range& range = binding().field->range;
        auto* edit = new controls::NumberEdit;
        edit->setRange(range);
        edit->setUnit(binding().field->unit);
        edit->setInteger(binding().valueType().kind == Kind::Integer);
        if (binding().valueType().kind != Kind::Integer && range.max - range.min <= 2) {
            edit->setStep(0.01);
        }
        connect(edit, &controls::NumberEdit::edited, this,
                [this, component](double number) { write(componentSetter(component, number)); });
        connect(edit, &controls::NumberEdit::dragged, this, [this, component](double number) {
            binding().inspected->drag(binding().path, componentSetter(component, number));
        });
        connect(edit, &controls::NumberEdit::changedEach, this,
                [this, component, range](const controls::NumberChange& change) {
                    write(componentChanger(component, change, range));
                });
        connect(edit, &controls::NumberEdit::draggedEach, this,
                [this, component, range](const controls::NumberChange& change) {
                    binding().inspected->drag(binding().path, componentChanger(component, change, range));
                });
        connect(edit, &controls::NumberEdit::dragCancelled, this, [inspected] { inspected->cancelDrag(); });
        connect(&inspected->document(), &document::Document::transactionCancelled, edit,
                &controls::NumberEdit::cancelDrag);
        if (binding().optional()) {
            connect(edit, &controls::NumberEdit::emptied, this, [this] { binding().inspected->reset(binding().path); });
        }
        components_.push_back(edit);
        return edit;
    }

    std::vector<controls::NumberEdit*> components_;
    QWidget* body_ = nullptr;
};

} // namespace

FieldEditor* makeNumberEditor(const FieldBinding& binding) {
    return new NumberEditor(binding);
}

} // namespace tiltyard::inspector
