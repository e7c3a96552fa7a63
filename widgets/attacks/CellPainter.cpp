#include "widgets/attacks/CellPainter.h"

#include "core/io/QtText.h"
#include "widgets/attacks/GridModel.h"
#include "widgets/controls/Icons.h"

#include <QPainter>

namespace tiltyard {

CellPainter::CellPainter(const Practice& practice, const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), model_(model), sketches_(practice) {}

void CellPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& colours = theme();
    const Filling& filling = model_.fillingAt(index);
    const bool empty = filling.name.empty();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool targeted = targets_.contains(index);
    const QRectF card = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(option.rect, colours.panel);

    const QColor resting = filling.own && !empty ? colours.raised : colours.panel;
    const bool outlined = targeted || option.state.testFlag(QStyle::State_HasFocus);
    painter->setBrush(selected || targeted ? colours.selection : resting);
    painter->setPen(QPen(selected || outlined ? colours.accent : colours.border, outlined ? 2 : 1,
                         empty ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(card, 5, 5);

    QRectF words = card.adjusted(7, 1, -4, -1);
    if (!empty) {
        const double side = std::min(card.height() - 6, card.width() * 0.36);
        const QRectF picture(card.left() + 4, card.center().y() - side / 2, side, side);
        if (const MoveSketch* sketch = sketches_.of(filling.name)) {
            const QColor ink = colours.seriesColour(1);
            paintSketch(*painter, picture, *sketch, filling.own ? ink : blended(ink, colours.panel, 0.3),
                        colours.faintText);
        } else {
            icon("warning", &Theme::warning)
                .paint(painter, QRectF(picture.center() - QPointF(8, 8), QSizeF(16, 16)).toRect());
        }
        words.setLeft(picture.right() + 4);
    }

    QFont font = option.font;
    const double line = QFontMetricsF(font).height();
    const bool twoLines = filling.rule && words.height() >= 2 * line - 3;
    const auto write = [&](const QString& text, const QColor& colour, double offset) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(words.translated(0, offset),
                          Qt::AlignVCenter | (empty ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::TextSingleLine,
                          QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, words.width()));
    };
    font.setWeight(filling.own && !empty ? QFont::DemiBold : QFont::Normal);
    font.setItalic(!filling.own && !empty);
    write(empty ? tr("empty") : toQt(filling.name), empty ? colours.mutedText : colours.text,
          twoLines ? 1 - line / 2 : 0);
    if (twoLines) {
        font = option.font;
        font.setPixelSize(QFontInfo(font).pixelSize() - 2);
        write((filling.own ? tr("rule %1") : tr("from rule %1")).arg(*filling.rule + 1), colours.mutedText, line / 2);
    }
    painter->restore();
}

} // namespace tiltyard
