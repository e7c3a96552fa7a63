#include "widgets/viewport/qt3d/Canvas.h"

#include "widgets/viewport/FlatShapes.h"
#include "widgets/viewport/Grid.h"
#include "widgets/viewport/Hud.h"
#include "widgets/viewport/TextAtlas.h"
#include "widgets/viewport/qt3d/ModelBatches.h"
#include "widgets/viewport/qt3d/PieceBatches.h"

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

namespace tiltyard {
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
    {{"clip"}, {"cornerBox"}, {"cornerEdge", 3}, {"cornerUv", 2}, {"cornerColor", 4, true}}};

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

void prepareForCanvas(QWindow& window, bool multisampled) {
    // Qt3D's other renderer, the default, crashes where OpenGL is lacking and captures upside down.
    qputenv("QT3D_RENDERER", "opengl");
    // Qt3D makes its context in the default format.
    QSurfaceFormat::setDefaultFormat(canvasFormat(multisampled));
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.setFormat(QSurfaceFormat::defaultFormat());
}

class Canvas::Scene {
public:
    Scene(QWindow& window, bool software)
        : window_(window), root_(new Qt3DCore::QEntity), passes_(*root_, window, software ? 1024 : 4096),
          pieces_(*root_, passes_), models_(*root_, passes_), grid_(flatInputs), sceneFlat_(flatInputs),
          overlayFlat_(flatInputs), gridEntity_(addEntity(*root_, grid_, passes_.effect(Paint::Grid))),
          sceneFlatEntity_(addEntity(*root_, sceneFlat_, passes_.effect(Paint::SceneFlat))),
          overlayFlatEntity_(addEntity(*root_, overlayFlat_, passes_.effect(Paint::OverlayFlat))),
          letters_(new Qt3DRender::QTexture2D) {
        static constexpr std::array<ShaderInput, 1> ofBackdrop{{{"corner", 2}}};
        Triangles backdrop(ofBackdrop);
        backdrop.setCorners(std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}});
        addEntity(*root_, backdrop, passes_.effect(Paint::Backdrop));

        letters_->setSize(TextAtlas::side, TextAtlas::side);
        letters_->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
        letters_->setGenerateMipMaps(false);
        passes_.set("letters", QVariant::fromValue(letters_));
        passes_.show(Picture(), 1);

        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new Qt3DCore::QCoreAspect);
        engine_.registerAspect(new Qt3DRender::QRenderAspect);
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    void draw(const Picture& picture, const QFont& font) {
        passes_.show(picture, window_.devicePixelRatio());
        pieces_.show(picture);
        models_.show(picture);
        showFlatShapes(picture, font);

        // Qt3D takes some frames to find out what OpenGL offers and to compile the shaders, and draws nothing in them.
        for (; framesToWarm_ > 0; --framesToWarm_) {
            engine_.processFrame();
        }
        uploadLetters();
        engine_.processFrame();
    }

    QImage capture() {
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(passes_.capture().requestCapture());
        for (int frame = 0; frame < 8 && !reply->isComplete(); ++frame) {
            engine_.processFrame();
        }
        return reply->image().convertToFormat(QImage::Format_RGB32);
    }

private:
    void showFlatShapes(const Picture& picture, const QFont& font) {
        const double pixelRatio = window_.devicePixelRatio();
        const auto show = [](const FlatShapes& shapes, Triangles& triangles, Qt3DCore::QEntity& entity) {
            entity.setEnabled(!shapes.corners().empty());
            if (entity.isEnabled()) {
                triangles.setCorners(shapes.corners());
            }
        };
        FlatShapes grid(picture.camera, pixelRatio);
        grid.add(picture.grid ? gridFor(picture.camera, picture.inks) : Sketch());
        show(grid, grid_, *gridEntity_);

        FlatShapes scene(picture.camera, pixelRatio);
        scene.add(picture.scene);
        if (picture.tint.isValid()) {
            scene.addPlate({-2, -2, picture.camera.size.x + 4, picture.camera.size.y + 4}, picture.tint, 0);
        }
        show(scene, sceneFlat_, *sceneFlatEntity_);

        // An atlas that fills up is emptied, and then holds only what this frame needs.
        for (int tries = 0; tries == 0 || (tries == 1 && atlas_.full()); ++tries) {
            atlas_.beginFrame(font, pixelRatio);
            FlatShapes overlay(picture.camera, pixelRatio);
            overlay.add(picture.overlay);
            addHud(overlay, atlas_, picture);
            show(overlay, overlayFlat_, *overlayFlatEntity_);
        }
    }

    void uploadLetters() {
        for (const TextAtlas::Upload& upload : atlas_.takeUploads()) {
            const auto data = Qt3DRender::QTextureImageDataPtr::create();
            data->setImage(upload.image);
            Qt3DRender::QTextureDataUpdate update;
            update.setX(upload.corner.x());
            update.setY(upload.corner.y());
            update.setData(data);
            letters_->updateData(update);
        }
    }

    QWindow& window_;
    Qt3DCore::QEntity* root_; ///< The engine owns it, and it owns every other node.
    Passes passes_;
    PieceBatches pieces_;
    ModelBatches models_;
    Triangles grid_;
    Triangles sceneFlat_;
    Triangles overlayFlat_;
    Qt3DCore::QEntity* gridEntity_;
    Qt3DCore::QEntity* sceneFlatEntity_;
    Qt3DCore::QEntity* overlayFlatEntity_;
    TextAtlas atlas_;
    Qt3DRender::QTexture2D* letters_;
    Qt3DCore::QAspectEngine engine_;
    int framesToWarm_ = 3;
};

Canvas::Canvas(QWindow& window, bool software) : scene_(std::make_unique<Scene>(window, software)) {}

Canvas::~Canvas() = default;

void Canvas::draw(const Picture& picture, const QFont& font) {
    scene_->draw(picture, font);
}

QImage Canvas::capture() {
    return scene_->capture();
}

} // namespace tiltyard
