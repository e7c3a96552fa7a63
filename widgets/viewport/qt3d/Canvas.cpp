#include "widgets/viewport/qt3d/Canvas.h"

#include "widgets/viewport/FlatShapes.h"
#include "widgets/viewport/Grid.h"
#include "widgets/viewport/Hud.h"
#include "widgets/viewport/TextAtlas.h"
#include "widgets/viewport/qt3d/InstanceBatches.h"
#include "widgets/viewport/qt3d/ModelBatches.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>

namespace tiltyard::viewport {
namespace {

QSurfaceFormat canvasFormat(bool multisampled) {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSamples(multisampled ? 4 : 0);
    return format;
}

constexpr std::array<ShaderInput, 5> flatInputs{
    {{"clip"}, {"vertexBox"}, {"vertexEdge", 3}, {"vertexUv", 2}, {"vertexColor", 4, true}}};

} // namespace

OpenGlSupport probeOpenGl() {
    QOpenGLContext context;
    context.setFormat(canvasFormat(false));
    if (!context.create()) {
        context.setFormat(QSurfaceFormat());
        if (!context.create()) {
            return {};
        }
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return {};
    }
    const auto ask = [&context](GLenum name) {
        return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(name)));
    };
    const QString renderer = ask(GL_RENDERER);
    const QRegularExpression softwareNames(
        QStringLiteral("llvmpipe|softpipe|swrast|SwiftShader|Software|Basic Render"));
    OpenGlSupport support{!context.isOpenGLES() && context.format().version() >= qMakePair(3, 3),
                          renderer.contains(softwareNames), ask(GL_VERSION) + QStringLiteral(", ") + renderer};
    context.doneCurrent();
    return support;
}

void prepareForCanvas(QWindow& window, bool multisampled, bool verticalSync) {
    // Qt3D's other renderer, the default, crashes where OpenGL is lacking and captures upside down.
    qputenv("QT3D_RENDERER", "opengl");
    // Qt3D makes its context in the default format.
    QSurfaceFormat::setDefaultFormat(canvasFormat(multisampled));
    window.setSurfaceType(QSurface::OpenGLSurface);
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setSwapInterval(verticalSync ? 1 : 0);
    window.setFormat(format);
}

class Canvas::Scene {
public:
    Scene(QWindow& window, bool software)
        : window_(window), root_(new Qt3DCore::QEntity), passes_(*root_, window, software ? 1024 : 4096),
          instances_(*root_, passes_), models_(*root_, passes_), grid_(flatInputs), sceneFlat_(flatInputs),
          overlayFlat_(flatInputs), gridEntity_(addEntity(*root_, grid_, passes_.effect(EffectKind::Grid))),
          sceneFlatEntity_(addEntity(*root_, sceneFlat_, passes_.effect(EffectKind::SceneFlat))),
          overlayFlatEntity_(addEntity(*root_, overlayFlat_, passes_.effect(EffectKind::OverlayFlat))),
          textTexture_(new Qt3DRender::QTexture2D) {
        static constexpr std::array<ShaderInput, 1> backdropInputs{{{"localPosition", 2}}};
        GeometryBuffers backdrop(backdropInputs);
        backdrop.setVertices(std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}});
        addEntity(*root_, backdrop, passes_.effect(EffectKind::Backdrop));

        textTexture_->setSize(TextAtlas::side, TextAtlas::side);
        textTexture_->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
        textTexture_->setGenerateMipMaps(false);
        passes_.setUniform("glyphs", QVariant::fromValue(textTexture_));
        passes_.update(render::RenderList(), 1);

        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new Qt3DCore::QCoreAspect);
        engine_.registerAspect(new Qt3DRender::QRenderAspect);
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    void draw(const render::RenderList& renderList, const QFont& font) {
        passes_.update(renderList, window_.devicePixelRatio());
        instances_.update(renderList);
        models_.update(renderList);
        updateFlatShapes(renderList, font);

        // Qt3D takes some frames to find out what OpenGL offers and to compile the shaders, and draws nothing in them.
        for (; warmUpFrames_ > 0; --warmUpFrames_) {
            engine_.processFrame();
        }
        uploadText();
        engine_.processFrame();
    }

    const std::vector<HudButton>& buttons() const { return buttons_; }

    QImage capture() {
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(passes_.capture().requestCapture());
        for (int frame = 0; frame < 8 && !reply->isComplete(); ++frame) {
            engine_.processFrame();
        }
        return reply->image().convertToFormat(QImage::Format_RGB32);
    }

private:
    void updateFlatShapes(const render::RenderList& renderList, const QFont& font) {
        const double pixelRatio = window_.devicePixelRatio();
        const auto upload = [](const FlatShapes& shapes, GeometryBuffers& buffers, Qt3DCore::QEntity& entity) {
            entity.setEnabled(!shapes.vertices().empty());
            if (entity.isEnabled()) {
                buffers.setVertices(shapes.vertices());
            }
        };
        FlatShapes grid(renderList.camera, pixelRatio);
        grid.add(renderList.grid ? gridFor(renderList.camera, renderList.palette) : render::ShapeList());
        upload(grid, grid_, *gridEntity_);

        FlatShapes scene(renderList.camera, pixelRatio);
        scene.add(renderList.scene);
        if (renderList.tint.isValid()) {
            scene.addRoundedRect({-2, -2, renderList.camera.size.x + 4, renderList.camera.size.y + 4}, renderList.tint,
                                 0);
        }
        upload(scene, sceneFlat_, *sceneFlatEntity_);

        // An atlas that fills up is emptied, and then holds only what this frame needs.
        for (int tries = 0; tries == 0 || (tries == 1 && atlas_.full()); ++tries) {
            atlas_.beginFrame(font, pixelRatio);
            FlatShapes overlay(renderList.camera, pixelRatio);
            overlay.add(renderList.overlay);
            buttons_ = addHud(overlay, atlas_, renderList);
            upload(overlay, overlayFlat_, *overlayFlatEntity_);
        }
    }

    void uploadText() {
        for (const TextAtlas::Upload& upload : atlas_.takeUploads()) {
            const auto data = Qt3DRender::QTextureImageDataPtr::create();
            data->setImage(upload.image);
            Qt3DRender::QTextureDataUpdate update;
            update.setX(upload.position.x());
            update.setY(upload.position.y());
            update.setData(data);
            textTexture_->updateData(update);
        }
    }

    QWindow& window_;
    Qt3DCore::QEntity* root_; ///< The engine owns it, and it owns every other node.
    Passes passes_;
    InstanceBatches instances_;
    ModelBatches models_;
    GeometryBuffers grid_;
    GeometryBuffers sceneFlat_;
    GeometryBuffers overlayFlat_;
    Qt3DCore::QEntity* gridEntity_;
    Qt3DCore::QEntity* sceneFlatEntity_;
    Qt3DCore::QEntity* overlayFlatEntity_;
    TextAtlas atlas_;
    std::vector<HudButton> buttons_;
    Qt3DRender::QTexture2D* textTexture_;
    Qt3DCore::QAspectEngine engine_;
    int warmUpFrames_ = 3;
};

Canvas::Canvas(QWindow& window, bool software) : scene_(std::make_unique<Scene>(window, software)) {}

Canvas::~Canvas() = default;

std::vector<HudButton> Canvas::draw(const render::RenderList& renderList, const QFont& font) {
    scene_->draw(renderList, font);
    return scene_->buttons();
}

QImage Canvas::capture() {
    return scene_->capture();
}

} // namespace tiltyard::viewport
