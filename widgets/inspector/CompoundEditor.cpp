#include "core/authoring/level/Footprint.h"
#include "core/io/QtText.h"
#include "widgets/controls/Picker.h"
#include "widgets/inspector/RecordForm.h"

#include <QBoxLayout>

#include <algorithm>

namespace tiltyard::inspector {
namespace {

/// An editor whose body holds what is inside the value, indented.
class NestingEditor : public FieldEditor {
public:
    explicit NestingEditor(const FieldBinding& binding) : FieldEditor(binding), body_(new QWidget(this)) {
        (new QVBoxLayout(body_))->setContentsMargins(9, 2, 0, 2);
    }

    QWidget* body() const override { return body_; }

protected:
    bool allSet() const {
        return !binding().optional() ||
               std::ranges::all_of(binding().inspected->storedValues(binding().path),
                                   [](const ConstValueRef& value) { return value.count() > 0; });
    }

private:
    QWidget* body_;
};

class RecordEditor : public NestingEditor {
public:
    using NestingEditor::NestingEditor;

    QWidget* reveal(const Path& relativePath) override {
        return form_ != nullptr && allSet() ? form_->reveal(relativePath) : this;
    }

    void refresh() override {
        const bool set = allSet();
        if (set && form_ == nullptr) {
            form_ = new RecordForm(*binding().inspected, binding().path, binding().valueType());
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
std::optional<Vec3> extentOfShape(const ConstValueRef& held) {
    if (const auto* sphere = held.as<SphereShape>()) {
        return Vec3(2 * sphere->radius);
    }
    if (const auto* cylinder = held.as<CylinderShape>()) {
        return Vec3(2 * cylinder->radius, cylinder->height, 2 * cylinder->radius);
    }
    return held.field()->key == "box" ? std::optional(held.vector3()) : std::nullopt;
}

void switchAlternative(const ValueRef& oneOf, std::size_t index) {
    const std::optional<Vec3> extent = extentOfShape(oneOf.asConst().activeAlternative());
    oneOf.select(index);
    const ValueRef held = oneOf.activeAlternative();
    if (!extent || !extentOfShape(held.asConst())) {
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
    explicit OneOfEditor(const FieldBinding& binding) : NestingEditor(binding), picker_(new controls::Picker) {
        layOutControls({picker_});
        for (const Field& alternative : binding.valueType().fields) {
            picker_->addItem(io::translated(alternative.label), io::toQt(alternative.key));
        }
        connect(picker_, &QComboBox::activated, this, [this](int row) {
            write([row](const ValueRef& ref) { switchAlternative(ref, static_cast<std::size_t>(row)); });
        });
    }

    QWidget* reveal(const Path& relativePath) override {
        if (relativePath.size() == binding().path.size() || shown_ < 0) {
            return this;
        }
        return form_ != nullptr ? form_->reveal(relativePath) : row_->editor().reveal(relativePath);
    }

    void refresh() override {
        const std::vector<ConstValueRef> shown = values();
        const bool alike = allSet() && std::ranges::all_of(shown, [&](const ConstValueRef& value) {
                               return value.index() == shown.front().index();
                           });
        const int index = alike ? static_cast<int>(shown.front().index()) : -1;
        picker_->setPlaceholderText(binding().isUnset() ? tr("Not set") : tr("Mixed"));
        picker_->setCurrentIndex(index);
        if (std::exchange(shown_, index) != index) {
            rebuild();
        }
        // The Level workspace shows a footprint as its height and corners.
        const bool footprints = alike && std::ranges::all_of(shown, [](const ConstValueRef& value) {
                                    const auto* mesh = value.activeAlternative().as<MeshShape>();
                                    return mesh != nullptr && authoring::footprintOf(*mesh);
                                });
        if (form_ != nullptr && !footprints) {
            form_->refresh();
        } else if (row_ != nullptr) {
            row_->refresh({});
        }
        body()->setVisible(alike && !footprints);
    }

private:
    void rebuild() {
        disposeLater(std::exchange(form_, nullptr));
        disposeLater(std::exchange(row_, nullptr));
        if (shown_ < 0) {
            return;
        }
        const FieldBinding held = binding().member(binding().valueType().fields[static_cast<std::size_t>(shown_)]);
        if (held.type->kind == Kind::Record) {
            body()->layout()->addWidget(form_ = new RecordForm(*held.inspected, held.path, *held.type));
        } else {
            body()->layout()->addWidget(row_ = new FieldRow(held));
        }
    }

    controls::Picker* picker_;
    int shown_ = -1;
    RecordForm* form_ = nullptr;
    FieldRow* row_ = nullptr;
};

} // namespace

FieldEditor* makeCompoundEditor(const FieldBinding& binding) {
    if (binding.valueType().kind == Kind::Record) {
        return new RecordEditor(binding);
    }
    return new OneOfEditor(binding);
}

} // namespace tiltyard::inspector
