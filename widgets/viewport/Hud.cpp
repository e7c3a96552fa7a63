#include "widgets/viewport/Hud.h"

#include "widgets/viewport/FlatShapes.h"
#include "widgets/viewport/TextAtlas.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr double hudMargin = 10;
constexpr double compassRadius = 26;

class HudLayout {
public:
    HudLayout(FlatShapes& shapes, TextAtlas& atlas, const Picture& picture)
        : shapes_(shapes), atlas_(atlas), picture_(picture), inks_(picture.inks),
          screen_(0, 0, picture.camera.size.x, picture.camera.size.y) {}

    void addMeter(const Meter& meter) {
        if (const auto middle = pointOn(meter.position, meter.offset)) {
            const QRectF area = around(*middle, {46, 7});
            shapes_.addPlate(area, inks_.plate, 3.5);
            addFill(area.adjusted(1.5, 1.5, -1.5, -1.5), meter.share, meter.color);
        }
    }

    void addLabel(const Label& label) {
        constexpr std::size_t mostLabels = 250;
        const auto middle = pointOn(label.position, label.offset);
        if (!middle || label.text.isEmpty() || labelCount_++ >= mostLabels) {
            return;
        }
        const bool tag = label.lettering == Lettering::Tag;
        const Typeface outlined = label.lettering == Lettering::Shout ? Typeface::Shout : Typeface::Outlined;
        const TextAtlas::Entry entry = atlas_.place(label.text, tag ? Typeface::Small : outlined, 320);
        const QColor color = inkOr(label.color);
        QRectF area = around(*middle, entry.size);
        if (tag) {
            const std::optional<QRectF> plate = freePlace(area.adjusted(-4, 0, 4, 0));
            if (!plate) {
                return;
            }
            shapes_.addPlate(*plate, faded(inks_.plate, color.alphaF()), 4);
            area.moveCenter(plate->center());
        }
        shapes_.addLetters(area, entry.inAtlas, color);
    }

    void addMarquee(const Marquee& marquee) {
        const QRectF area =
            QRectF(QPointF(marquee.from.x, marquee.from.y), QPointF(marquee.to.x, marquee.to.y)).normalized();
        const QColor color = marquee.color.isValid() ? marquee.color : inks_.selection;
        shapes_.addPlate(area, faded(color, marquee.filled ? 0.12 : 0), 1);
        shapes_.addPlate(area, color, 1, 1.5);
    }

    void addCaption(const Caption& caption) {
        const int width = static_cast<int>(std::clamp(screen_.width() * 0.46, 120.0, 460.0)) / 20 * 20;
        const auto lay = [&](const QString& text, Typeface typeface) {
            return text.isEmpty() ? TextAtlas::Entry{{0, 0}, {}} : atlas_.place(text, typeface, width);
        };
        const TextAtlas::Entry heading = lay(caption.heading, Typeface::Heading);
        const TextAtlas::Entry body = lay(caption.text, Typeface::Body);
        const QSizeF inner(std::max({heading.size.width(), body.size.width(), caption.meter ? 150.0 : 0.0}),
                           heading.size.height() + body.size.height() + (caption.meter ? 12 : 0));
        if (inner.isEmpty()) {
            return;
        }
        const QRectF plate = stack(caption.anchor, inner + QSizeF(16, 10));
        if (caption.givesWay && coversAGrip(plate)) {
            return;
        }
        const QPointF first = plate.topLeft() + QPointF(8, 5);
        shapes_.addPlate(plate, inks_.plate, 6);
        shapes_.addLetters({first, heading.size}, heading.inAtlas, inkOr(caption.color));
        shapes_.addLetters({first + QPointF(0, heading.size.height()), body.size}, body.inAtlas,
                           caption.heading.isEmpty() ? inkOr(caption.color) : inks_.text);
        if (caption.meter) {
            const QRectF bar(first.x() + 2, plate.bottom() - 14, inner.width() - 4, 6);
            shapes_.addPlate(bar, faded(inks_.faint, 0.35), 3);
            addFill(bar, *caption.meter, caption.color);
        }
    }

    void addCompass() {
        const Vec2 middle(screen_.right() - compassRadius - hudMargin - 8, compassRadius + hudMargin + 8);
        const Camera& camera = picture_.camera;
        const std::array<QColor, 3> colors{inks_.axisX, inks_.axisY, inks_.axisZ};
        std::array<int, 3> farFirst{0, 1, 2};
        std::ranges::stable_sort(farFirst, [&](int a, int b) { return camera.forward()[a] > camera.forward()[b]; });
        for (const int axis : farFirst) {
            const QColor& color = colors[static_cast<std::size_t>(axis)];
            const Vec2 tip = middle + Vec2(camera.right()[axis], -camera.up()[axis]) * compassRadius;
            const TextAtlas::Entry letter = atlas_.place(QString(QChar('X' + axis)), Typeface::Small);
            shapes_.addLine(middle, tip, color, 2);
            shapes_.addPlate(around({tip.x, tip.y}, {16, 16}), color, 8);
            shapes_.addLetters(around({tip.x, tip.y}, letter.size), letter.inAtlas, inks_.dark ? Qt::black : Qt::white);
        }
        stacked_[static_cast<std::size_t>(Anchor::TopRight)] = 2 * compassRadius + 22;
    }

private:
    static QRectF around(const QPointF& middle, const QSizeF& size) {
        return {middle - QPointF(size.width(), size.height()) / 2, size};
    }

    QColor inkOr(const QColor& color) const { return color.isValid() ? color : inks_.text; }

    std::optional<QPointF> pointOn(const Vec3& position, const Vec2& offset) const {
        const std::optional<Vec2> pixel = picture_.camera.pixelOf(position);
        if (!pixel || !screen_.adjusted(-40, -20, 40, 20).contains(pixel->x, pixel->y)) {
            return std::nullopt;
        }
        return QPointF(pixel->x + offset.x, pixel->y + offset.y);
    }

    bool coversAGrip(const QRectF& plate) const {
        return std::ranges::any_of(picture_.grips, [&](const Vec3& grip) {
            const std::optional<QPointF> point = pointOn(grip, Vec2(0));
            return point && plate.adjusted(-hudMargin, -hudMargin, hudMargin, hudMargin).contains(*point);
        });
    }

    void addFill(QRectF bar, double share, const QColor& color) {
        if (share > 0) {
            bar.setWidth(bar.width() * std::min(share, 1.0));
            shapes_.addPlate(bar, color.isValid() ? color : inks_.good, 3);
        }
    }

    /// The place itself, or one just above the tags that are in its way.
    std::optional<QRectF> freePlace(QRectF wanted) {
        for (int tries = 0; tries < 3; ++tries) {
            const auto inTheWay =
                std::ranges::find_if(tags_, [&](const QRectF& tag) { return tag.intersects(wanted); });
            if (inTheWay == tags_.end()) {
                return tags_.emplace_back(wanted);
            }
            wanted.moveBottom(inTheWay->top() - 1);
        }
        return std::nullopt;
    }

    QRectF stack(Anchor anchor, const QSizeF& size) {
        static constexpr std::array<Vec2, 7> shares{Vec2(0, 0), Vec2(0.5, 0), Vec2(1, 0), Vec2(0.5, 0.5),
                                                    Vec2(0, 1), Vec2(0.5, 1), Vec2(1, 1)};
        const Vec2 share = shares[static_cast<std::size_t>(anchor)];
        double& taken = stacked_[static_cast<std::size_t>(anchor)];
        const QSizeF room = screen_.size() - size - QSizeF(2 * hudMargin, 2 * hudMargin);
        const QPointF corner(std::round(hudMargin + room.width() * share.x),
                             std::round(hudMargin + room.height() * share.y + (share.y < 1 ? taken : -taken)));
        taken += size.height() + 6;
        return {corner, size};
    }

    FlatShapes& shapes_;
    TextAtlas& atlas_;
    const Picture& picture_;
    const Inks& inks_;
    QRectF screen_;
    std::vector<QRectF> tags_;
    std::size_t labelCount_ = 0;
    std::array<double, 7> stacked_{};
};

} // namespace

void addHud(FlatShapes& shapes, TextAtlas& atlas, const Picture& picture) {
    HudLayout layout(shapes, atlas, picture);
    for (const Meter& meter : picture.meters) {
        layout.addMeter(meter);
    }
    for (const Label& label : picture.labels) {
        layout.addLabel(label);
    }
    for (const Marquee& marquee : picture.marquees) {
        layout.addMarquee(marquee);
    }
    if (picture.grid) {
        layout.addCompass();
    }
    for (const Caption& caption : picture.captions) {
        layout.addCaption(caption);
    }
}

} // namespace tiltyard
