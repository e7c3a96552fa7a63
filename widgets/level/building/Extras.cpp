#include "widgets/level/building/Extras.h"

#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Presets.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

#include <algorithm>
#include <set>

namespace tiltyard {
namespace {

void giveSurface(Solid& solid, const std::string& material, Surface surface) {
    const auto known = std::ranges::find(solid.materials, material, &MaterialSurface::material);
    (known == solid.materials.end() ? solid.materials.emplace_back(MaterialSurface{material}) : *known).surface =
        surface;
}

QComboBox* makeSurfaceChoice(Document& document, const std::string& material) {
    auto* choice = new QComboBox;
    choice->setObjectName(QStringLiteral("surfaceOf.") + toQt(material));
    choice->setAccessibleName(QCoreApplication::translate("LevelExtras", "Surface of %1").arg(toQt(material)));
    for (const Surface surface : every<Surface>()) {
        choice->addItem(translated(labelOf(surface)));
    }
    const auto refresh = [choice, &document, material] {
        if (const std::optional<std::size_t> index = document.selectedIn("solids")) {
            const Solid& solid = document.project().solids[*index];
            const auto known = std::ranges::find(solid.materials, material, &MaterialSurface::material);
            choice->setCurrentIndex(known == solid.materials.end() ? 0 : static_cast<int>(known->surface));
        }
    };
    refresh();
    QObject::connect(&document, &Document::changed, choice, refresh);
    QObject::connect(choice, &QComboBox::activated, choice, [&document, material](int surface) {
        document.edit(QCoreApplication::translate("LevelExtras", "Change surface of material"), [&](Project& project) {
            for (const Path& path : document.selection()) {
                if (path.size() == 2 && path.key(0) == "solids") {
                    giveSurface(project.solids.edit(path.index(1)), material, static_cast<Surface>(surface));
                }
            }
        });
    });
    return choice;
}

} // namespace

QWidget* makePresetChoice(Document& document) {
    auto* choice = new QComboBox;
    choice->setObjectName(QStringLiteral("volumePreset"));
    choice->setPlaceholderText(QCoreApplication::translate("LevelExtras", "Apply a preset"));
    choice->setAccessibleName(choice->placeholderText());
    for (const VolumePresetEntry& entry : volumePresets()) {
        choice->addItem(icon(entry.icon), entry.title);
        choice->setItemData(choice->count() - 1, entry.help, Qt::ToolTipRole);
    }
    QObject::connect(choice, &QComboBox::activated, choice, [choice, &document](int preset) {
        choice->setCurrentIndex(-1);
        document.edit(QCoreApplication::translate("LevelExtras", "Apply preset"), [&](Project& project) {
            for (const Path& path : document.selection()) {
                if (path.size() == 2 && path.key(0) == "volumes") {
                    applyPreset(project.volumes.edit(path.index(1)), static_cast<VolumePreset>(preset), project);
                }
            }
        });
    });
    return choice;
}

QWidget* makeMaterialSurfaces(Document& document, const Path& solid) {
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
    rows->addRow(plainLabel(QCoreApplication::translate("LevelExtras", "Surface of each material"), Look::Heading));
    for (const std::string& material : materials) {
        const QString name = form->fontMetrics().elidedText(toQt(material), Qt::ElideMiddle, 110);
        rows->addRow(plainLabel(name), makeSurfaceChoice(document, material));
    }
    return form;
}

} // namespace tiltyard
