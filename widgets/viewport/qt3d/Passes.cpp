#include "widgets/viewport/qt3d/Passes.h"

#include "widgets/render/RenderList.h"
#include "widgets/viewport/ModelParts.h"

#include <QFile>
#include <QWindow>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <string_view>

namespace tiltyard::viewport {
namespace {

namespace qt3d = Qt3DRender;

/// In the order in which they are drawn.
enum class Pass : std::uint8_t {
    Shadow,
    Opaque,
    Backdrop,
    Grid,
    Liquid,
    Translucent,
    SceneFlat,
    OverlayMeshes,
    OverlayFlat
};

struct PassDesc {
    Pass pass = Pass::Opaque;
    const char* vertex = "";
    const char* fragment = "";
    const char* define = "PLAIN"; ///< Several are separated by spaces.
    qt3d::QCullFace::CullingMode cullMode = qt3d::QCullFace::NoCulling;
    bool writesDepth = false;
    bool blends = true;
};

qt3d::QFilterKey* keyOf(Pass pass) {
    auto* key = new qt3d::QFilterKey;
    key->setName(QStringLiteral("pass"));
    key->setValue(static_cast<int>(pass));
    return key;
}

QByteArray shaderFile(const QString& name) {
    QFile file(QStringLiteral(":/shaders/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray shaderCode(const char* file, const char* stage, const char* define) {
    return QByteArray("#version 330 core\n#define ") + stage + "\n#define " +
           QByteArray(define).replace(' ', "\n#define ") + "\n#define MAX_JOINTS " +
           QByteArray::number(qulonglong{maxJointsPerPart}) + '\n' + shaderFile(QStringLiteral("common.glsl")) +
           shaderFile(QString::fromLatin1(file));
}

qt3d::QRenderPass* makePass(const PassDesc& desc) {
    auto* program = new qt3d::QShaderProgram;
    program->setVertexShaderCode(shaderCode(desc.vertex, "VERTEX", desc.define));
    program->setFragmentShaderCode(shaderCode(desc.fragment, "FRAGMENT", desc.define));
    auto* pass = new qt3d::QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(keyOf(desc.pass));

    auto* culling = new qt3d::QCullFace;
    culling->setMode(desc.cullMode);
    pass->addRenderState(culling);
    auto* depth = new qt3d::QDepthTest;
    depth->setDepthFunction(desc.pass >= Pass::OverlayMeshes ? qt3d::QDepthTest::Always
                                                             : qt3d::QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    if (const std::string_view vertex = desc.vertex; vertex == "instance.vert" || vertex == "model.vert") {
        pass->addRenderState(new qt3d::QClipPlane);
    }
    if (!desc.writesDepth) {
        pass->addRenderState(new qt3d::QNoDepthMask);
    }
    if (desc.blends) {
        auto* blendFactors = new qt3d::QBlendEquationArguments;
        blendFactors->setSourceRgb(qt3d::QBlendEquationArguments::SourceAlpha);
        blendFactors->setDestinationRgb(qt3d::QBlendEquationArguments::OneMinusSourceAlpha);
        blendFactors->setSourceAlpha(qt3d::QBlendEquationArguments::Zero);
        blendFactors->setDestinationAlpha(qt3d::QBlendEquationArguments::One);
        pass->addRenderState(blendFactors);
        pass->addRenderState(new qt3d::QBlendEquation);
    }
    return pass;
}

qt3d::QTexture2D* makeShadowMap(int side) {
    auto* map = new qt3d::QTexture2D;
    map->setSize(side, side);
    map->setFormat(qt3d::QAbstractTexture::D16);
    map->setGenerateMipMaps(false);
    map->setMinificationFilter(qt3d::QAbstractTexture::Linear);
    map->setMagnificationFilter(qt3d::QAbstractTexture::Linear);
    map->setComparisonFunction(qt3d::QAbstractTexture::CompareLessEqual);
    map->setComparisonMode(qt3d::QAbstractTexture::CompareRefToTexture);
    return map;
}

QVector3D toQt(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

} // namespace

QMatrix4x4 toQt(const Mat4& matrix) {
    const glm::mat4 byRows(glm::transpose(matrix));
    return QMatrix4x4(&byRows[0][0]);
}

Passes::Passes(Qt3DCore::QEntity& root, QWindow& window, int shadowMapSide) : shadowMapSide_(shadowMapSide) {
    makeFrameGraph(root, window);
    makeEffects(root);
}

void Passes::makeFrameGraph(Qt3DCore::QEntity& root, QWindow& window) {
    auto* surface = new qt3d::QRenderSurfaceSelector;
    surface->setSurface(&window);
    shared_ = new qt3d::QTechniqueFilter(new qt3d::QViewport(surface));
    const auto branch = [](Pass pass, Qt3DCore::QNode* parent) {
        auto* filter = new qt3d::QRenderPassFilter(parent);
        filter->addMatch(keyOf(pass));
        return filter;
    };

    auto* shadowMap = makeShadowMap(shadowMapSide_);
    setUniform("shadowMap", QVariant::fromValue(shadowMap));
    auto* output = new qt3d::QRenderTargetOutput;
    output->setAttachmentPoint(qt3d::QRenderTargetOutput::Depth);
    output->setTexture(shadowMap);
    auto* target = new qt3d::QRenderTarget;
    target->addOutput(output);
    auto* toShadowMap = new qt3d::QRenderTargetSelector(shared_);
    toShadowMap->setTarget(target);
    (new qt3d::QClearBuffers(branch(Pass::Shadow, toShadowMap)))->setBuffers(qt3d::QClearBuffers::DepthBuffer);

    (new qt3d::QClearBuffers(branch(Pass::Opaque, shared_)))->setBuffers(qt3d::QClearBuffers::DepthBuffer);
    for (const Pass pass :
         {Pass::Backdrop, Pass::Grid, Pass::Liquid, Pass::Translucent, Pass::SceneFlat, Pass::OverlayMeshes}) {
        branch(pass, shared_);
    }
    capture_ = new qt3d::QRenderCapture(branch(Pass::OverlayFlat, shared_));

    auto* settings = new qt3d::QRenderSettings;
    settings->setRenderPolicy(qt3d::QRenderSettings::Always);
    settings->setActiveFrameGraph(surface);
    root.addComponent(settings);
}

void Passes::makeEffects(Qt3DCore::QEntity& root) {
    const auto make = [&](EffectKind effectKind, std::initializer_list<PassDesc> descs) {
        auto* technique = new qt3d::QTechnique;
        technique->graphicsApiFilter()->setApi(qt3d::QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(qt3d::QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        for (const PassDesc& desc : descs) {
            technique->addRenderPass(makePass(desc));
        }
        auto* effect = new qt3d::QEffect(&root);
        effect->addTechnique(technique);
        effects_[static_cast<std::size_t>(effectKind)] = effect;
    };
    constexpr auto back = qt3d::QCullFace::Back;
    constexpr auto noCulling = qt3d::QCullFace::NoCulling;
    make(EffectKind::Solid, {{Pass::Shadow, "instance.vert", "depth.frag", "DEPTH", back, true, false},
                             {Pass::Opaque, "instance.vert", "solid.frag", "SHADED", back, true, false}});
    make(EffectKind::Liquid, {{Pass::Liquid, "instance.vert", "liquid.frag", "LIQUID", back}});
    make(EffectKind::Patterned, {{Pass::Translucent, "instance.vert", "patterned.frag", "PLAIN", back}});
    make(EffectKind::Translucent, {{Pass::Translucent, "instance.vert", "plain.frag", "PLAIN", back}});
    make(EffectKind::OverlayMesh, {{Pass::OverlayMeshes, "instance.vert", "patterned.frag", "PLAIN", back}});
    make(EffectKind::Model, {{Pass::Shadow, "model.vert", "cutout.frag", "DEPTH", noCulling, true, false},
                             {Pass::Opaque, "model.vert", "model.frag", "SHADED", noCulling, true, false}});
    make(EffectKind::BlendedModel,
         {{Pass::Shadow, "model.vert", "cutout.frag", "DEPTH", noCulling, true, false},
          {Pass::Opaque, "model.vert", "model.frag", "SHADED SOLID_TEXELS", noCulling, true, false},
          {Pass::Translucent, "model.vert", "model.frag", "SHADED CLEAR_TEXELS"}});
    make(EffectKind::TranslucentModel, {{Pass::Translucent, "model.vert", "model.frag", "SHADED", back}});
    make(EffectKind::Backdrop, {{Pass::Backdrop, "backdrop.vert", "plain.frag", "PLAIN", noCulling, false, false}});
    make(EffectKind::Grid, {{Pass::Grid, "flat.vert", "flat.frag", "FARTHEST"}});
    make(EffectKind::SceneFlat, {{Pass::SceneFlat, "flat.vert", "flat.frag"}});
    make(EffectKind::OverlayFlat, {{Pass::OverlayFlat, "flat.vert", "flat.frag", "TEXTURED"}});
}

void Passes::setUniform(const char* uniform, const QVariant& value) {
    qt3d::QParameter*& parameter = uniforms_[uniform];
    if (parameter) {
        parameter->setValue(value);
    } else {
        parameter = new qt3d::QParameter(QString::fromLatin1(uniform), value);
        shared_->addParameter(parameter);
    }
}

void Passes::update(const render::RenderList& renderList, double pixelRatio) {
    const render::Camera& camera = renderList.camera;
    setUniform("worldToClip", toQt(camera.projection() * camera.view()));
    setUniform("eye", camera.orthographic ? QVector4D(toQt(-camera.forward() * camera.distance), 0)
                                          : QVector4D(toQt(camera.eye()), 1));
    setUniform("seconds", static_cast<float>(renderList.time));
    setUniform("cutHeight", static_cast<float>(renderList.cutHeight.value_or(1e9)));
    setUniform("pixelRatio", static_cast<float>(pixelRatio));
    setUniform("outlineColor", renderList.palette.textBackground);
    // Only from under water is the far side of its surface worth its cost.
    effect(EffectKind::Liquid)
        ->findChild<qt3d::QCullFace*>()
        ->setMode(renderList.tint.isValid() ? qt3d::QCullFace::NoCulling : qt3d::QCullFace::Back);
    updateSun(renderList);
    setUniform("sky", renderList.palette.sky);
    setUniform("horizon", renderList.palette.horizon);
}

void Passes::updateSun(const render::RenderList& renderList) {
    const Vec3 toSun = glm::normalize(Vec3(-0.42, 0.82, 0.46));

    // The map grows in steps and moves by whole texels, so that shadows hold still while the camera moves.
    const Bounds& covered = renderList.shadowBounds;
    const double radius = covered.empty() ? renderList.camera.distance : glm::length(covered.size()) / 2;
    const Vec3 middle = covered.empty() ? renderList.camera.target : covered.centre();
    const double halfExtent = std::exp2(std::ceil(2 * std::log2(std::max(radius, 0.5) * 1.05)) / 2);
    const double texel = 2 * halfExtent / shadowMapSide_;
    const Mat4 sunView = glm::lookAt(Vec3(0), -toSun, worldUp);
    const Vec3 centre = glm::round(Vec3(sunView * glm::dvec4(middle, 1)) / texel) * texel;
    const double depth = 3 * halfExtent + 10;
    setUniform("worldToShadow", toQt(glm::ortho(centre.x - halfExtent, centre.x + halfExtent, centre.y - halfExtent,
                                                centre.y + halfExtent, -centre.z - depth, -centre.z + depth) *
                                     sunView));
    setUniform("toSun", toQt(toSun));
    setUniform("shadowTexel", static_cast<float>(texel));
    setUniform("shadowFade", covered.empty() ? 1.0F : 0.0F);
    setUniform("shadowStrength", renderList.shadows ? 0.92F : 0.0F);
}

} // namespace tiltyard::viewport
