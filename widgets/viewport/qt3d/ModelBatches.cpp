#include "widgets/viewport/qt3d/ModelBatches.h"

#include "core/animation/Pose.h"
#include "widgets/render/RenderList.h"
#include "widgets/viewport/ModelParts.h"
#include "widgets/viewport/qt3d/GeometryBuffers.h"

#include <QImage>
#include <QPainter>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

#include <algorithm>
#include <map>

namespace tiltyard::viewport {
namespace {

class StillImage : public Qt3DRender::QPaintedTextureImage {
public:
    explicit StillImage(QImage image) : image_(std::move(image)) {
        setSize(image_.size().boundedTo({2048, 2048}));
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(QRect({0, 0}, size()), image_);
    }

private:
    QImage image_;
};

/// Plain white if the model has no such texture or it cannot be read.
Qt3DRender::QTexture2D* makeModelTexture(const Model& model, int index, bool opaque, Qt3DCore::QNode* parent) {
    QImage image;
    if (index != noTexture) {
        image = QImage::fromData(QByteArrayView(model.textures[static_cast<std::size_t>(index)].bytes));
    }
    if (image.isNull()) {
        image = QImage(2, 2, QImage::Format_RGB32);
        image.fill(Qt::white);
    }
    if (opaque) {
        image.convertTo(QImage::Format_RGB32); // Painting it would blacken the colours under an alpha that is not used.
    }
    auto* texture = new Qt3DRender::QTexture2D;
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    texture->wrapMode()->setX(Qt3DRender::QTextureWrapMode::Repeat);
    texture->wrapMode()->setY(Qt3DRender::QTextureWrapMode::Repeat);
    texture->addTextureImage(new StillImage(std::move(image)));
    texture->setParent(parent);
    return texture;
}

} // namespace

/// One model with one choice of meshes, and as many copies of its entities as a frame has needed.
class ModelBatches::UploadedModel {
public:
    UploadedModel(const render::PosedModel& posed, Qt3DCore::QEntity& root)
        : model_(posed.model), filter_{posed.node, posed.hiddenMeshes}, entity_(new Qt3DCore::QEntity),
          rest_(modelMatrices(posed.model->skeleton, restPose(posed.model->skeleton))) {
        static constexpr std::array<ShaderInput, 7> vertexInputs{{{"localPosition", 3},
                                                                  {"vertexNormal", 3},
                                                                  {"vertexUv", 2},
                                                                  {"vertexColor"},
                                                                  {"vertexMaterial", 2},
                                                                  {"weights"},
                                                                  {"jointIndices"}}};
        std::map<std::pair<int, bool>, Qt3DRender::QTexture2D*> textures;
        for (ModelPart& part : buildModelParts(*posed.model, filter_)) {
            const bool opaque = part.surface.alphaMode == AlphaMode::Opaque;
            Qt3DRender::QTexture2D*& texture = textures[{part.surface.texture, opaque}];
            if (!texture) {
                texture = makeModelTexture(*posed.model, part.surface.texture, opaque, entity_);
            }
            GeometryBuffers buffers(vertexInputs, {}, part.indices);
            buffers.setVertices(part.vertices);
            buffers.renderer()->setParent(entity_);
            parts_.push_back({std::move(part.bindings), buffers, part.surface, texture, {}});
        }
        entity_->setParent(&root);
    }

    bool matches(const render::PosedModel& posed) const {
        return model_.lock() == posed.model && filter_.node == posed.node && filter_.hidden == posed.hiddenMeshes;
    }

    bool inUse() const { return copiesUsed_ > 0; }
    bool orphaned() const { return model_.expired(); }
    void beginFrame() { copiesUsed_ = 0; }
    void remove() { delete entity_; }

    void draw(const render::PosedModel& posed, const Passes& passes) {
        const std::vector<Mat4>& joints = posed.joints.size() == rest_.size() ? posed.joints : rest_;
        const auto orClear = [](const QColor& color) { return color.isValid() ? color : QColor(Qt::transparent); };
        for (Part& part : parts_) {
            Qt3DRender::QEffect* effect =
                passes.effect(posed.opacity < 1                            ? EffectKind::TranslucentModel
                              : part.surface.alphaMode == AlphaMode::Blend ? EffectKind::BlendedModel
                                                                           : EffectKind::Model);
            if (part.copies.size() == copiesUsed_) {
                part.copies.push_back(makeCopy(part, effect));
            }
            QVariantList matrices;
            for (const Binding& binding : part.bindings) {
                matrices.append(
                    toQt(posed.transform * joints[static_cast<std::size_t>(binding.joint)] * binding.inverseBind));
            }
            const Copy& copy = part.copies[copiesUsed_];
            copy.material->setEffect(effect);
            copy.joints->setValue(matrices);
            copy.team->setValue(orClear(posed.team));
            copy.glow->setValue(orClear(posed.glow));
            copy.opacity->setValue(static_cast<float>(posed.opacity));
            copy.cut->setValue(posed.cut ? 1.0F : 0.0F);
        }
        ++copiesUsed_;
    }

    void endFrame() {
        for (const Part& part : parts_) {
            for (std::size_t i = 0; i < part.copies.size(); ++i) {
                part.copies[i].entity->setEnabled(i < copiesUsed_);
            }
        }
    }

private:
    struct Copy {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QMaterial* material = nullptr;
        Qt3DRender::QParameter* joints = nullptr;
        Qt3DRender::QParameter* team = nullptr;
        Qt3DRender::QParameter* glow = nullptr;
        Qt3DRender::QParameter* opacity = nullptr;
        Qt3DRender::QParameter* cut = nullptr;
    };

    struct Part {
        std::vector<Binding> bindings;
        GeometryBuffers buffers;
        PartSurface surface;
        Qt3DRender::QTexture2D* texture = nullptr;
        std::vector<Copy> copies;
    };

    Copy makeCopy(const Part& part, Qt3DRender::QEffect* effect) const {
        auto* material = new Qt3DRender::QMaterial;
        const auto uniform = [material](const char* name, const QVariant& value = {}) {
            auto* parameter = new Qt3DRender::QParameter(QString::fromLatin1(name), value);
            material->addParameter(parameter);
            return parameter;
        };
        uniform("paint", QVariant::fromValue(part.texture));
        uniform("alphaCutoff", part.surface.alphaCutoff);
        uniform("blended", part.surface.alphaMode == AlphaMode::Blend ? 1.0F : 0.0F);
        uniform("doubleSided", part.surface.doubleSided ? 1.0F : 0.0F);
        Copy copy{nullptr,         material,           uniform("joints[0]"), uniform("team"),
                  uniform("glow"), uniform("opacity"), uniform("cut")};
        copy.entity = addEntity(*entity_, part.buffers, effect, material);
        return copy;
    }

    std::weak_ptr<const Model> model_;
    MeshFilter filter_;
    Qt3DCore::QEntity* entity_;
    std::vector<Mat4> rest_;
    std::vector<Part> parts_;
    std::size_t copiesUsed_ = 0;
};

ModelBatches::ModelBatches(Qt3DCore::QEntity& root, const Passes& passes) : root_(root), passes_(passes) {}

ModelBatches::~ModelBatches() = default;

void ModelBatches::update(const render::RenderList& renderList) {
    for (UploadedModel& model : uploaded_) {
        model.beginFrame();
    }
    for (const render::PosedModel& posed : renderList.models) {
        if (!posed.model) {
            continue;
        }
        const auto known =
            std::ranges::find_if(uploaded_, [&](const UploadedModel& model) { return model.matches(posed); });
        if (known == uploaded_.end()) {
            uploaded_.emplace_front(posed, root_);
        } else {
            uploaded_.splice(uploaded_.begin(), uploaded_, known);
        }
        uploaded_.front().draw(posed, passes_);
    }
    constexpr int maxIdle = 12;
    int idle = 0;
    for (auto model = uploaded_.begin(); model != uploaded_.end();) {
        if (!model->inUse() && (model->orphaned() || ++idle > maxIdle)) {
            model->remove();
            model = uploaded_.erase(model);
        } else {
            (model++)->endFrame();
        }
    }
}

} // namespace tiltyard::viewport
