#include "widgets/level/building/InspectorExtras.h"

#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/AddItems.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

#include <algorithm>
#include <set>

namespace tiltyard::level {
namespace {

void setMaterialSurface(Solid& solid, const std::string& material, Surface surface) {
    const auto found = std::ranges::find(solid.materials, material, &MaterialSurface::material);
    (found == solid.materials.end() ? solid.materials.emplace_back(MaterialSurface{material}) : *found).surface =
        surface;
}

QComboBox* makeSurfaceCombo(document::Document& document, const std::string& material) {
    auto* choice = new QComboBox;
    choice->setObjectName(QStringLiteral("surfaceOf.") + io::toQt(material));
    choice->setAccessibleName(QCoreApplication::translate("LevelExtras", "Surface of %1").arg(io::toQt(material)));
    for (const Surface surface : allValues<Surface>()) {
        choice->addItem(io::translated(labelOf(surface)));
    }
    const auto refresh = [choice, &document, material] {
        if (const std::optional<std::size_t> index = document.selectedIn("solids")) {
            const Solid& solid = document.project().solids[*index];
            const auto found = std::ranges::find(solid.materials, material, &MaterialSurface::material);
            choice->setCurrentIndex(found == solid.materials.end() ? 0 : static_cast<int>(found->surface));
        }
    };
    refresh();
    QObject::connect(&document, &document::Document::changed, choice, refresh);
    QObject::connect(choice, &QComboBox::activated, choice, [&document, material](int surface) {
        document.edit(QCoreApplication::translate("LevelExtras", "Change surface of material"), [&](Project& project) {
            for (const Path& path : document.selection()) {
                if (path.size() == 2 && path.key(0) == "solids") {
                    setMaterialSurface(project.solids.edit(path.index(1)), material, static_cast<Surface>(surface));
                }
            }
        });
    });
    return choice;
}

} // namespace

QWidget* makePresetCombo(document::Document& document) {
    auto* choice = new QComboBox;
    choice->setObjectName(QStringLiteral("volumePreset"));
    choice->setPlaceholderText(QCoreApplication::translate("LevelExtras", "Apply a preset"));
    choice->setAccessibleName(choice->placeholderText());
    for (const VolumePresetEntry& entry : volumePresets()) {
        choice->addItem(controls::icon(entry.icon), entry.title);
        choice->setItemData(choice->count() - 1, entry.help, Qt::ToolTipRole);
    }
    QObject::connect(choice, &QComboBox::activated, choice, [choice, &document](int preset) {
        choice->setCurrentIndex(-1);
        document.edit(QCoreApplication::translate("LevelExtras", "Apply preset"), [&](Project& project) {
            for (const Path& path : document.selection()) {
                if (path.size() == 2 && path.key(0) == "volumes") {
                    applyPresetInLevel(project, document.models(), path.index(1), static_cast<VolumePreset>(preset));
                }
            }
        });
    });
    return choice;
}

QWidget* makeMaterialSurfaceForm(document::Document& document, const Path& solid) {
    const auto* file = std::get_if<ModelShape>(&document.project().solids[solid.index(1)].shape);
    const SharedModel model = file ? document.models().find(file->source) : nullptr;
    if (!model) {
        return nullptr;
    }
    std::set<std::string> materials;
    for (const Mesh& mesh : model->meshes) {
        materials.insert(model->materials[static_cast<std::size_t>(mesh.material)].name);
    }
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    rows->addRow(controls::plainLabel(QCoreApplication::translate("LevelExtras", "Surface of each material"),
                                      controls::WidgetStyle::Heading));
    for (const std::string& material : materials) {
        const QString name = form->fontMetrics().elidedText(io::toQt(material), Qt::ElideMiddle, 110);
        rows->addRow(controls::plainLabel(name), makeSurfaceCombo(document, material));
    }
    return form;
}

} // namespace tiltyard::level
