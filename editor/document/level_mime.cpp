#include "editor/document/level_mime.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/qt/encoding.h"
#include "core/files/level_file.h"

#include <QMimeData>

namespace gloam {

QMimeData* toMimeData(const Level& stored)
{
    const QByteArray json = QByteArray::fromStdString(levelToJson(stored));
    auto* data = new QMimeData;
    data->setData(levelMimeType, json);
    data->setText(QString::fromUtf8(json));
    return data;
}

Fragment fromMimeData(const QMimeData& data)
{
    Warnings unknownKeys; // these are kept as properties, so nothing is lost
    const QByteArray json = data.hasFormat(levelMimeType) ? data.data(levelMimeType) : data.text().toUtf8();
    return fragmentIn(levelFromJson(asUtf8(json.toStdString()), unknownKeys));
}

} // namespace gloam
