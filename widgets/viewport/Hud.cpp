#include "widgets/viewport/Hud.h"

#include "widgets/render/LabelLayout.h"
#include "widgets/viewport/FlatShapes.h"
#include "widgets/viewport/TextAtlas.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::viewport {
namespace {

constexpr double hudMargin = 10;
constexpr double compassRadius = 26;

class HudLayout {
public:
    HudLayout(FlatShapes& shapes, TextAtlas& atlas, const render::RenderList& renderList)
        : shapes_(shapes), atlas_(atlas), renderList_(renderList), palette_(renderList.palette),
          screen_(0, 0, renderList.camera.size.x, renderList.camera.size.y), labels_(screen_.adjusted(2, 2, -2, -2)) {}

    void addStatusBar(const render::StatusBar& bar) {
        if (const auto centre = toScreen(bar.position, bar.offset)) {
            const QRectF area = around(*centre, {46, 7});
            labels_.reserve(area);
            shapes_.addRoundedRect(area, palette_.textBackground, 3.5);
            addFill(area.adjusted(1.5, 1.5, -1.5, -1.5), bar.fraction, bar.color);
        }
    }

    void addLabels() {
        constexpr std::size_t maxLabels = 250;
        for (const Vec3& gizmoPoint : renderList_.gizmoPoints) {
            if (const std::optional<QPointF> point = toScreen(gizmoPoint, Vec2(0))) {
                labels_.avoid(around(*point, {28, 28}));
            }
        }
        std::vector<const render::Label*> shown;
        for (auto label = renderList_.labels.rbegin(); label != renderList_.labels.rend() && shown.size() < maxLabels;
             ++label) {
            if (const auto point = toScreen(label->position, Vec2(0)); point && !label->text.isEmpty()) {
                shown.push_back(&*label);
                labels_.avoid(subjectArea(*label, *point));
            }
        }
        std::ranges::stable_partition(
            shown, [](const render::Label* label) { return label->style == render::LabelStyle::Pinned; });
        for (const render::Label* label : shown) {
            addLabel(*label, *toScreen(label->position, Vec2(0)));
        }
    }

    void addMarquee(const render::Marquee& marquee) {
        const QRectF area =
            QRectF(QPointF(marquee.from.x, marquee.from.y), QPointF(marquee.to.x, marquee.to.y)).normalized();
        const QColor color = marquee.color.isValid() ? marquee.color : palette_.selection;
        shapes_.addRoundedRect(area, render::faded(color, marquee.filled ? 0.12 : 0), 1);
        shapes_.addRoundedRect(area, color, 1, 1.5);
    }

    void addCaption(const render::Caption& caption) {
        const int width = static_cast<int>(std::clamp(screen_.width() * 0.46, 120.0, 460.0)) / 20 * 20;
        const auto layOut = [&](const QString& text, Typeface typeface) {
            return text.isEmpty() ? TextAtlas::Entry{{0, 0}, {}} : atlas_.entryFor(text, typeface, width);
        };
        const TextAtlas::Entry heading = layOut(caption.heading, Typeface::Heading);
        const TextAtlas::Entry body = layOut(caption.text, Typeface::Body);
        const QSizeF inner(std::max({heading.size.width(), body.size.width(), caption.meter ? 150.0 : 0.0}),
                           heading.size.height() + body.size.height() + (caption.meter ? 12 : 0));
        if (inner.isEmpty() || caption.opacity <= 0) {
            return;
        }
        const bool hasButton = !caption.closeCommand.isEmpty() || !caption.menuCommand.isEmpty();
        const QRectF background = stack(caption.anchor, inner + QSizeF(hasButton ? 36 : 16, 10));
        if (caption.avoidsGizmo && coversGizmo(background)) {
            return;
        }
        const QPointF first = background.topLeft() + QPointF(8, 5);
        const auto fade = [&caption](const QColor& color) { return render::faded(color, caption.opacity); };
        labels_.reserve(background);
        shapes_.addRoundedRect(background, fade(palette_.textBackground), 6);
        shapes_.addText({first, heading.size}, heading.inAtlas, fade(colorOrText(caption.color)));
        shapes_.addText({first + QPointF(0, heading.size.height()), body.size}, body.inAtlas,
                        fade(caption.heading.isEmpty() ? colorOrText(caption.color) : palette_.text));
        if (caption.meter) {
            const QRectF bar(first.x() + 2, background.bottom() - 14, inner.width() - 4, 6);
            shapes_.addRoundedRect(bar, render::faded(palette_.faint, 0.35), 3);
            addFill(bar, *caption.meter, caption.color);
        }
        const Vec2 centre(background.right() - 14, background.top() + 14);
        if (!caption.menuCommand.isEmpty()) {
            for (const double side : {-4, 4}) {
                shapes_.addLine(centre + Vec2(side, -2), centre + Vec2(0, 2), render::faded(palette_.text, 0.8), 1.5);
            }
            buttons_.push_back({background, caption.menuCommand});
        } else if (!caption.closeCommand.isEmpty()) {
            for (const Vec2& arm : {Vec2(4, 4), Vec2(4, -4)}) {
                shapes_.addLine(centre - arm, centre + arm, fade(render::faded(palette_.text, 0.8)), 1.5);
            }
            buttons_.push_back({around({centre.x, centre.y}, {26, 26}), caption.closeCommand});
        }
    }

    const std::vector<HudButton>& buttons() const { return buttons_; }

    void addCompass() {
        const Vec2 centre(screen_.right() - compassRadius - hudMargin - 8, compassRadius + hudMargin + 8);
        const render::Camera& camera = renderList_.camera;
        const std::array<QColor, 3> colors{palette_.axisX, palette_.axisY, palette_.axisZ};
        std::array<int, 3> farFirst{0, 1, 2};
        std::ranges::stable_sort(farFirst, [&](int a, int b) { return camera.forward()[a] > camera.forward()[b]; });
        for (const int axis : farFirst) {
            const QColor& color = colors[static_cast<std::size_t>(axis)];
            const Vec2 tip = centre + Vec2(camera.right()[axis], -camera.up()[axis]) * compassRadius;
            const TextAtlas::Entry letter = atlas_.entryFor(QString(QChar('X' + axis)), Typeface::Small);
            shapes_.addLine(centre, tip, color, 2);
            shapes_.addRoundedRect(around({tip.x, tip.y}, {16, 16}), color, 8);
            shapes_.addText(around({tip.x, tip.y}, letter.size), letter.inAtlas, palette_.dark ? Qt::black : Qt::white);
        }
        labels_.reserve(around({centre.x, centre.y}, QSizeF(2, 2) * (compassRadius + 8)));
        stacked_[static_cast<std::size_t>(render::Anchor::TopRight)] = 2 * compassRadius + 22;
    }

private:
    static QRectF around(const QPointF& centre, const QSizeF& size) {
        return {centre - QPointF(size.width(), size.height()) / 2, size};
    }

    QColor colorOrText(const QColor& color) const { return color.isValid() ? color : palette_.text; }

    std::optional<QPointF> toScreen(const Vec3& position, const Vec2& offset) const {
        const std::optional<Vec2> pixel = renderList_.camera.pixelOf(position);
        if (!pixel || !screen_.adjusted(-40, -20, 40, 20).contains(pixel->x, pixel->y)) {
            return std::nullopt;
        }
        return QPointF(pixel->x + offset.x, pixel->y + offset.y);
    }

    bool coversGizmo(const QRectF& background) const {
        return std::ranges::any_of(renderList_.gizmoPoints, [&](const Vec3& gizmoPoint) {
            const std::optional<QPointF> point = toScreen(gizmoPoint, Vec2(0));
            return point && background.adjusted(-hudMargin, -hudMargin, hudMargin, hudMargin).contains(*point);
        });
    }

    void addFill(QRectF bar, double fraction, const QColor& color) {
        if (fraction > 0) {
            bar.setWidth(bar.width() * std::min(fraction, 1.0));
            shapes_.addRoundedRect(bar, color.isValid() ? color : palette_.good, 3);
        }
    }

    /// What a label names: its subject, or else a marker at its point.
    QRectF subjectArea(const render::Label& label, const QPointF& point) const {
        if (!label.subject) {
            return around(point, {12, 12});
        }
        QRectF area;
        for (const Vec3& end : {label.subject->axis.from, label.subject->axis.to}) {
            if (const std::optional<Vec2> pixel = renderList_.camera.pixelOf(end)) {
                const double across = 2 * label.subject->radius / renderList_.camera.metresPerPixel(end);
                area |= around({pixel->x, pixel->y}, {across, across});
            }
        }
        return area;
    }

    void addLabel(const render::Label& label, const QPointF& point) {
        const bool tag = label.style == render::LabelStyle::Tag;
        const Typeface outlined = label.style == render::LabelStyle::Large ? Typeface::Large : Typeface::Outlined;
        const TextAtlas::Entry entry = atlas_.entryFor(label.text, tag ? Typeface::Small : outlined, 320);
        const QColor color = colorOrText(label.color);
        const QRectF wanted =
            around(point + QPointF(label.offset.x, label.offset.y), entry.size + QSizeF(tag ? 8 : 0, 0));
        if (label.style == render::LabelStyle::Pinned) {
            labels_.reserve(wanted);
            shapes_.addText(wanted, entry.inAtlas, color);
            return;
        }
        const QRectF subject = subjectArea(label, point);
        const std::optional<QRectF> area = labels_.place(wanted, subject);
        if (!area) {
            return;
        }
        if (tag) {
            addLeaderLine(*area, wanted, subject, color);
            shapes_.addRoundedRect(*area, render::faded(palette_.textBackground, color.alphaF()), 4);
        }
        shapes_.addText(around(area->center(), entry.size), entry.inAtlas, color);
    }

    /// Joins a tag to what it names, if it had to move away.
    void addLeaderLine(const QRectF& area, const QRectF& wanted, const QRectF& subject, const QColor& color) {
        const auto nearestIn = [](const QRectF& within, const Vec2& point) {
            return glm::clamp(point, {within.left(), within.top()}, {within.right(), within.bottom()});
        };
        const Vec2 to = nearestIn(subject.adjusted(4, 4, -4, -4).normalized(), {area.center().x(), area.center().y()});
        const Vec2 from = nearestIn(area, to);
        if (area != wanted && glm::distance(from, to) > 14) {
            shapes_.addLine(from, to, render::faded(color, 0.55), 1);
        }
    }

    QRectF stack(render::Anchor anchor, const QSizeF& size) {
        static constexpr std::array<Vec2, 7> fractions{Vec2(0, 0), Vec2(0.5, 0), Vec2(1, 0), Vec2(0.5, 0.5),
                                                       Vec2(0, 1), Vec2(0.5, 1), Vec2(1, 1)};
        const Vec2 fraction = fractions[static_cast<std::size_t>(anchor)];
        double& taken = stacked_[static_cast<std::size_t>(anchor)];
        const QSizeF freeSpace = screen_.size() - size - QSizeF(2 * hudMargin, 2 * hudMargin);
        const QPointF corner(
            std::round(hudMargin + freeSpace.width() * fraction.x),
            std::round(hudMargin + freeSpace.height() * fraction.y + (fraction.y < 1 ? taken : -taken)));
        taken += size.height() + 6;
        return {corner, size};
    }

    FlatShapes& shapes_;
    TextAtlas& atlas_;
    const render::RenderList& renderList_;
    const render::ViewportPalette& palette_;
    QRectF screen_;
    render::LabelLayout labels_;
    std::vector<HudButton> buttons_;
    std::array<double, 7> stacked_{};
};

} // namespace

std::vector<HudButton> addHud(FlatShapes& shapes, TextAtlas& atlas, const render::RenderList& renderList) {
    HudLayout layout(shapes, atlas, renderList);
    for (const render::Marquee& marquee : renderList.marquees) {
        layout.addMarquee(marquee);
    }
    if (renderList.grid) {
        layout.addCompass();
    }
    for (const render::Caption& caption : renderList.captions) {
        layout.addCaption(caption);
    }
    for (const render::StatusBar& bar : renderList.statusBars) {
        layout.addStatusBar(bar);
    }
    layout.addLabels();
    return layout.buttons();
}

} // namespace tiltyard::viewport
