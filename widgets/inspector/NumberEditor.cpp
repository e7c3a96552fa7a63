#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/FieldEditor.h"

#include <QHBoxLayout>

#include <algorithm>

namespace tiltyard {
namespace {

double partOf(const View& value, int part) {
    switch (value.kind()) {
    case Kind::Integer:
        return value.integer();
    case Kind::Vector2:
        return value.vector2()[part];
    case Kind::Vector3:
        return value.vector3()[part];
    default:
        return value.number();
    }
}

Inspected::Write settingPart(int part, double number) {
    return [part, number](const Slot& slot) {
        switch (slot.kind()) {
        case Kind::Integer:
            slot.integer() = static_cast<int>(number);
            break;
        case Kind::Vector2:
            slot.vector2()[part] = number;
            break;
        case Kind::Vector3:
            slot.vector3()[part] = number;
            break;
        default:
            slot.number() = number;
        }
    };
}

/// A number beside its label, or the parts of a vector under it. Each part is edited by itself, so that things which
/// differ in X can be given one Y.
class NumberEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(NumberEditor)

public:
    explicit NumberEditor(const FieldLink& link) : FieldEditor(link) {
        const Kind kind = link.valueType().kind;
        if (kind == Kind::Integer || kind == Kind::Number) {
            hold({addPart(0)});
            return;
        }
        QLabel* unit = plainLabel(translated(symbolOf(link.field->unit)), Look::Muted);
        unit->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        unit->setContentsMargins(0, 0, 5, 0);
        (new QHBoxLayout(this))->addWidget(unit);
        layout()->setContentsMargins({});

        body_ = new QWidget(this);
        auto* row = new QHBoxLayout(body_);
        row->setContentsMargins({});
        row->setSpacing(3);
        for (int part = 0; part < (kind == Kind::Vector2 ? 2 : 3); ++part) {
            // Two parts lie on the ground.
            const int axis = kind == Kind::Vector2 ? 2 * part : part;
            const QChar letter(u'X' + axis);
            NumberEdit* edit = addPart(part);
            edit->setSuffix({});
            edit->setAxis(axis);
            edit->setObjectName(toQt(link.path.text()) + u'.' + letter.toLower());
            edit->setAccessibleName(translated(link.field->label) + u' ' + letter);
            edit->setAccessibleDescription(translated(link.field->help));
            row->addWidget(edit);
        }
    }

    QWidget* body() const override { return body_; }
    QWidget* open(const Path& /*inner*/) override { return parts_.front(); }

    void refresh() override {
        const std::vector<View> shown = values();
        const bool leftOut = link().leftOut();
        for (int part = 0; NumberEdit * edit : parts_) {
            const double first = partOf(shown.front(), part);
            edit->setInherited(leftOut);
            if (leftOut && link().field->fallback == nullptr) {
                edit->setBlank(body_ != nullptr ? QString() : tr("Not set"));
            } else if (std::ranges::all_of(shown, [&](const View& value) { return partOf(value, part) == first; })) {
                edit->setValue(first);
            } else {
                edit->setMixed();
            }
            ++part;
        }
    }

private:
    NumberEdit* addPart(int part) {
        Inspected* inspected = link().inspected;
        const Range& range = link().field->range;
        auto* edit = new NumberEdit;
        edit->setRange(range);
        edit->setUnit(link().field->unit);
        edit->setWhole(link().valueType().kind == Kind::Integer);
        if (link().valueType().kind != Kind::Integer && range.most - range.least <= 2) {
            edit->setStep(0.01);
        }
        connect(edit, &NumberEdit::edited, this, [this, part](double number) { write(settingPart(part, number)); });
        connect(edit, &NumberEdit::dragged, this,
                [this, part](double number) { link().inspected->drag(link().path, settingPart(part, number)); });
        connect(edit, &NumberEdit::dragCancelled, this, [inspected] { inspected->cancelDrag(); });
        connect(&inspected->document(), &Document::transactionCancelled, edit, &NumberEdit::cancelDrag);
        if (link().optional()) {
            connect(edit, &NumberEdit::emptied, this, [this] { link().inspected->reset(link().path); });
        }
        parts_.push_back(edit);
        return edit;
    }

    std::vector<NumberEdit*> parts_;
    QWidget* body_ = nullptr;
};

} // namespace

FieldEditor* makeNumberEditor(const FieldLink& link) {
    return new NumberEditor(link);
}

} // namespace tiltyard
