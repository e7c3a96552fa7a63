#include "widgets/viewport/qt3d/Passes.h"

#include "widgets/picture/Picture.h"
#include "widgets/viewport/ModelParts.h"

#include <QFile>
#include <QWindow>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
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

namespace tiltyard {
namespace {

namespace render = Qt3DRender;

/// In the order in which they are drawn.
enum class Pass : std::uint8_t { Shadow, Opaque, Backdrop, Grid, Liquid, Sheer, SceneFlat, OverlayPieces, OverlayFlat };

struct PassRecipe {
    Pass pass = Pass::Opaque;
    const char* vertex = "";
    const char* fragment = "";
    const char* define = "PLAIN";
    render::QCullFace::CullingMode culls = render::QCullFace::NoCulling;
    bool writesDepth = false;
    bool blends = true;
};

render::QFilterKey* keyOf(Pass pass) {
    auto* key = new render::QFilterKey;
    key->setName(QStringLiteral("pass"));
    key->setValue(static_cast<int>(pass));
    return key;
}

QByteArray shaderFile(const QString& name) {
    QFile file(QStringLiteral(":/shaders/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray shaderCode(const char* file, const char* stage, const char* define) {
    return QByteArray("#version 330 core\n#define ") + stage + "\n#define " + define + "\n#define MOST_JOINTS " +
           QByteArray::number(qulonglong{mostJointsOfPart}) + '\n' + shaderFile(QStringLiteral("common.glsl")) +
           shaderFile(QString::fromLatin1(file));
}

render::QRenderPass* makePass(const PassRecipe& recipe) {
    auto* program = new render::QShaderProgram;
    program->setVertexShaderCode(shaderCode(recipe.vertex, "VERTEX", recipe.define));
    program->setFragmentShaderCode(shaderCode(recipe.fragment, "FRAGMENT", recipe.define));
    auto* pass = new render::QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(keyOf(recipe.pass));

    auto* culling = new render::QCullFace;
    culling->setMode(recipe.culls);
    pass->addRenderState(culling);
    auto* depth = new render::QDepthTest;
    depth->setDepthFunction(recipe.pass >= Pass::OverlayPieces ? render::QDepthTest::Always
                                                               : render::QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    if (!recipe.writesDepth) {
        pass->addRenderState(new render::QNoDepthMask);
    }
    if (recipe.blends) {
        auto* shares = new render::QBlendEquationArguments;
        shares->setSourceRgb(render::QBlendEquationArguments::SourceAlpha);
        shares->setDestinationRgb(render::QBlendEquationArguments::OneMinusSourceAlpha);
        shares->setSourceAlpha(render::QBlendEquationArguments::Zero);
        shares->setDestinationAlpha(render::QBlendEquationArguments::One);
        pass->addRenderState(shares);
        pass->addRenderState(new render::QBlendEquation);
    }
    return pass;
}

render::QTexture2D* makeShadowMap(int side) {
    auto* map = new render::QTexture2D;
    map->setSize(side, side);
    map->setFormat(render::QAbstractTexture::D16);
    map->setGenerateMipMaps(false);
    map->setMinificationFilter(render::QAbstractTexture::Linear);
    map->setMagnificationFilter(render::QAbstractTexture::Linear);
    map->setComparisonFunction(render::QAbstractTexture::CompareLessEqual);
    map->setComparisonMode(render::QAbstractTexture::CompareRefToTexture);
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
    auto* surface = new render::QRenderSurfaceSelector;
    surface->setSurface(&window);
    shared_ = new render::QTechniqueFilter(new render::QViewport(surface));
    const auto branch = [](Pass pass, Qt3DCore::QNode* parent) {
        auto* filter = new render::QRenderPassFilter(parent);
        filter->addMatch(keyOf(pass));
        return filter;
    };

    auto* shadowMap = makeShadowMap(shadowMapSide_);
    set("shadowMap", QVariant::fromValue(shadowMap));
    auto* output = new render::QRenderTargetOutput;
    output->setAttachmentPoint(render::QRenderTargetOutput::Depth);
    output->setTexture(shadowMap);
    auto* target = new render::QRenderTarget;
    target->addOutput(output);
    auto* toShadowMap = new render::QRenderTargetSelector(shared_);
    toShadowMap->setTarget(target);
    (new render::QClearBuffers(branch(Pass::Shadow, toShadowMap)))->setBuffers(render::QClearBuffers::DepthBuffer);

    (new render::QClearBuffers(branch(Pass::Opaque, shared_)))->setBuffers(render::QClearBuffers::DepthBuffer);
    for (const Pass pass :
         {Pass::Backdrop, Pass::Grid, Pass::Liquid, Pass::Sheer, Pass::SceneFlat, Pass::OverlayPieces}) {
        branch(pass, shared_);
    }
    capture_ = new render::QRenderCapture(branch(Pass::OverlayFlat, shared_));

    auto* settings = new render::QRenderSettings;
    settings->setRenderPolicy(render::QRenderSettings::Always);
    settings->setActiveFrameGraph(surface);
    root.addComponent(settings);
}

void Passes::makeEffects(Qt3DCore::QEntity& root) {
    const auto make = [&](Paint paint, std::initializer_list<PassRecipe> recipes) {
        auto* technique = new render::QTechnique;
        technique->graphicsApiFilter()->setApi(render::QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(render::QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        for (const PassRecipe& recipe : recipes) {
            technique->addRenderPass(makePass(recipe));
        }
        auto* effect = new render::QEffect(&root);
        effect->addTechnique(technique);
        effects_[static_cast<std::size_t>(paint)] = effect;
    };
    constexpr auto back = render::QCullFace::Back;
    constexpr auto neither = render::QCullFace::NoCulling;
    make(Paint::Solid, {{Pass::Shadow, "piece.vert", "depth.frag", "DEPTH", back, true, false},
                        {Pass::Opaque, "piece.vert", "solid.frag", "SHADED", back, true, false}});
    make(Paint::Liquid, {{Pass::Liquid, "piece.vert", "liquid.frag", "LIQUID", back}});
    make(Paint::Patterned, {{Pass::Sheer, "piece.vert", "patterned.frag", "PLAIN", back}});
    make(Paint::Sheer, {{Pass::Sheer, "piece.vert", "plain.frag", "PLAIN", back}});
    make(Paint::OverlayPiece, {{Pass::OverlayPieces, "piece.vert", "patterned.frag", "PLAIN", back}});
    make(Paint::Model, {{Pass::Shadow, "model.vert", "depth.frag", "DEPTH", neither, true, false},
                        {Pass::Opaque, "model.vert", "model.frag", "SHADED", neither, true, false}});
    make(Paint::Ghost, {{Pass::Sheer, "model.vert", "model.frag", "SHADED", back}});
    make(Paint::Backdrop, {{Pass::Backdrop, "backdrop.vert", "plain.frag", "PLAIN", neither, false, false}});
    make(Paint::Grid, {{Pass::Grid, "flat.vert", "flat.frag", "FARTHEST"}});
    make(Paint::SceneFlat, {{Pass::SceneFlat, "flat.vert", "flat.frag"}});
    make(Paint::OverlayFlat, {{Pass::OverlayFlat, "flat.vert", "flat.frag", "LETTERED"}});
}

void Passes::set(const char* uniform, const QVariant& value) {
    render::QParameter*& parameter = uniforms_[uniform];
    if (parameter) {
        parameter->setValue(value);
    } else {
        parameter = new render::QParameter(QString::fromLatin1(uniform), value);
        shared_->addParameter(parameter);
    }
}

void Passes::show(const Picture& picture, double pixelRatio) {
    const Camera& camera = picture.camera;
    set("worldToClip", toQt(camera.projection() * camera.view()));
    set("eye", camera.orthographic ? QVector4D(toQt(-camera.forward() * camera.distance), 0)
                                   : QVector4D(toQt(camera.eye()), 1));
    set("seconds", static_cast<float>(picture.time));
    set("pixelRatio", static_cast<float>(pixelRatio));
    set("outlineColor", picture.inks.plate);
    // Only from under water is the far side of its surface worth its cost.
    effect(Paint::Liquid)
        ->findChild<render::QCullFace*>()
        ->setMode(picture.tint.isValid() ? render::QCullFace::NoCulling : render::QCullFace::Back);
    showSun(picture);
    set("sky", picture.inks.sky);
    set("horizon", picture.inks.horizon);
}

void Passes::showSun(const Picture& picture) {
    const Vec3 toSun = glm::normalize(Vec3(-0.42, 0.82, 0.46));

    // The map grows in steps and moves by whole texels, so that shadows hold still while the camera moves.
    const double reach = std::exp2(std::ceil(2 * std::log2(std::max(picture.camera.distance, 0.5) * 1.05)) / 2);
    const double texel = 2 * reach / shadowMapSide_;
    const Mat4 sunView = glm::lookAt(Vec3(0), -toSun, worldUp);
    const Vec3 middle = glm::round(Vec3(sunView * glm::dvec4(picture.camera.target, 1)) / texel) * texel;
    const double depth = 3 * reach + 10;
    set("worldToShadow", toQt(glm::ortho(middle.x - reach, middle.x + reach, middle.y - reach, middle.y + reach,
                                         -middle.z - depth, -middle.z + depth) *
                              sunView));
    set("toSun", toQt(toSun));
    set("shadowTexel", static_cast<float>(texel));
    set("shadowStrength", picture.shadows ? 0.92F : 0.0F);
}

} // namespace tiltyard
