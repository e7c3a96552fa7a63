#include "core/io/QtText.h"
#include "widgets/controls/Picker.h"
#include "widgets/inspector/RecordForm.h"

#include <QBoxLayout>

#include <algorithm>

namespace tiltyard {
namespace {

/// An editor whose body holds what is inside the value, indented.
class NestingEditor : public FieldEditor {
public:
    explicit NestingEditor(const FieldLink& link) : FieldEditor(link), body_(new QWidget(this)) {
        (new QVBoxLayout(body_))->setContentsMargins(9, 2, 0, 2);
    }

    QWidget* body() const override { return body_; }

protected:
    bool allSet() const {
        return !link().optional() || std::ranges::all_of(link().inspected->stored(link().path),
                                                         [](const View& value) { return value.count() > 0; });
    }

private:
    QWidget* body_;
};

class RecordEditor : public NestingEditor {
public:
    using NestingEditor::NestingEditor;

    QWidget* open(const Path& inner) override { return form_ != nullptr && allSet() ? form_->open(inner) : this; }

    void refresh() override {
        const bool set = allSet();
        if (set && form_ == nullptr) {
            form_ = new RecordForm(*link().inspected, link().path, link().valueType());
            body()->layout()->addWidget(form_);
        }
        if (set) {
            form_->refresh();
        }
        body()->setVisible(set);
    }

private:
    RecordForm* form_ = nullptr;
};

/// The extent of a box, sphere or cylinder, so that a shape keeps its size when it becomes another.
std::optional<Vec3> extentOfShape(const View& held) {
    if (const auto* sphere = held.as<SphereShape>()) {
        return Vec3(2 * sphere->radius);
    }
    if (const auto* cylinder = held.as<CylinderShape>()) {
        return Vec3(2 * cylinder->radius, cylinder->height, 2 * cylinder->radius);
    }
    return held.field()->key == "box" ? std::optional(held.vector3()) : std::nullopt;
}

void switchAlternative(const Slot& oneOf, std::size_t index) {
    const std::optional<Vec3> extent = extentOfShape(oneOf.view().held());
    oneOf.select(index);
    const Slot held = oneOf.held();
    if (!extent || !extentOfShape(held.view())) {
        return;
    }
    const double radius = std::max(extent->x, extent->z) / 2;
    if (auto* sphere = held.as<SphereShape>()) {
        sphere->radius = radius;
    } else if (auto* cylinder = held.as<CylinderShape>()) {
        cylinder->radius = radius;
        cylinder->height = extent->y;
    } else {
        held.vector3() = *extent;
    }
}

class OneOfEditor : public NestingEditor {
    Q_DECLARE_TR_FUNCTIONS(OneOfEditor)

public:
    explicit OneOfEditor(const FieldLink& link) : NestingEditor(link), picker_(new Picker) {
        hold({picker_});
        for (const Field& alternative : link.valueType().fields) {
            picker_->addItem(translated(alternative.label), toQt(alternative.key));
        }
        connect(picker_, &QComboBox::activated, this, [this](int row) {
            write([row](const Slot& slot) { switchAlternative(slot, static_cast<std::size_t>(row)); });
        });
    }

    QWidget* open(const Path& inner) override {
        if (inner.size() == link().path.size() || shown_ < 0) {
            return this;
        }
        return form_ != nullptr ? form_->open(inner) : row_->editor().open(inner);
    }

    void refresh() override {
        const std::vector<View> shown = values();
        const bool alike = allSet() && std::ranges::all_of(shown, [&](const View& value) {
                               return value.index() == shown.front().index();
                           });
        const int index = alike ? static_cast<int>(shown.front().index()) : -1;
        picker_->setPlaceholderText(link().leftOut() ? tr("Not set") : tr("Mixed"));
        picker_->setCurrentIndex(index);
        if (std::exchange(shown_, index) != index) {
            rebuild();
        }
        if (form_ != nullptr) {
            form_->refresh();
        } else if (row_ != nullptr) {
            row_->refresh({});
        }
        body()->setVisible(alike);
    }

private:
    void rebuild() {
        retire(std::exchange(form_, nullptr));
        retire(std::exchange(row_, nullptr));
        if (shown_ < 0) {
            return;
        }
        const FieldLink held = link().member(link().valueType().fields[static_cast<std::size_t>(shown_)]);
        if (held.type->kind == Kind::Record) {
            body()->layout()->addWidget(form_ = new RecordForm(*held.inspected, held.path, *held.type));
        } else {
            body()->layout()->addWidget(row_ = new FieldRow(held));
        }
    }

    Picker* picker_;
    int shown_ = -1;
    RecordForm* form_ = nullptr;
    FieldRow* row_ = nullptr;
};

} // namespace

FieldEditor* makeCompoundEditor(const FieldLink& link) {
    if (link.valueType().kind == Kind::Record) {
        return new RecordEditor(link);
    }
    return new OneOfEditor(link);
}

} // namespace tiltyard
