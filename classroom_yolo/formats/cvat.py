"""CVAT's XML 1.1, for video and for images. Labels and their attributes are classes."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import pandas as pd

from classroom_yolo.files import read_text, write_json, write_xml
from classroom_yolo.formats.marks import ANSWERS, Mark, Marks, answer, chosen, declared
from classroom_yolo.formats.table import BOX, classes

_CORNERS = ("xtl", "ytl", "xbr", "ybr")
_LABEL = "person"


def _canvas(width: str | None, height: str | None) -> tuple[float, float] | None:
    return (float(width), float(height)) if width and height else None


def _attribute_classes(root: Element) -> dict[str, list[str]]:
    found = {}
    for attribute in root.iterfind("meta//label/attributes/attribute"):
        name, kind = attribute.findtext("name", ""), attribute.findtext("input_type")
        if kind in ("checkbox", "select", "radio"):
            options = ["true"] if kind == "checkbox" else attribute.findtext("values", "").strip().splitlines()
            found[name] = declared(name, [option.strip() for option in options])
    return found


def read(path: Path) -> Marks:
    root = ElementTree.fromstring(read_text(path))
    if len(root.findall("meta/project/tasks/task")) > 1 and root.find("track") is not None:
        raise ValueError("it holds the videos of several tasks; export each task by itself")
    attributes = _attribute_classes(root)
    found = Marks(classes=[name for names in attributes.values() for name in names], in_frames=True)
    size = _canvas(root.findtext("meta//original_size/width"), root.findtext("meta//original_size/height"))
    # A job's export does not name its video.
    video = root.findtext("meta//source") or root.findtext("meta//task/name") or path.stem
    shapes = [(holder, shape) for holder in root if holder.tag in ("track", "image") for shape in holder]
    for place, (holder, shape) in enumerate(shapes, 1):
        if shape.get("outside") == "1":
            continue
        if shape.tag != "box":
            found.other_shapes += 1
            continue
        values = {shape.get("label") or holder.attrib["label"]: 1.0}
        for attribute in shape.iterfind("attribute"):
            if attribute.attrib["name"] in attributes:
                values |= chosen(attribute.attrib["name"], (attribute.text or "").strip())
        box = [float(shape.attrib[name]) for name in _CORNERS]
        if holder.tag == "track":
            found.marks.append(Mark(place, video, box, values, int(shape.attrib["frame"]), size))
        else:
            canvas = _canvas(holder.get("width"), holder.get("height"))
            found.marks.append(Mark(place, holder.attrib["name"], box, values, canvas=canvas))
    return found


def _children(parent: Element, **texts: object) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = str(text)


def _document(names: list[str], mode: str, size: int) -> Element:
    root = Element("annotations")
    _children(root, version="1.1")
    task = SubElement(SubElement(root, "meta"), "task")
    _children(task, size=size, mode=mode)
    label = SubElement(SubElement(task, "labels"), "label")
    _children(label, name=_LABEL)
    attributes = SubElement(label, "attributes")
    for name in names:
        choices = {"input_type": "radio", "default_value": "no", "values": "\n".join(ANSWERS)}
        _children(SubElement(attributes, "attribute"), name=name, mutable=True, **choices)
    return root


def _add_box(parent: Element, row: dict, names: list[str], **facts: str) -> None:
    edges = {corner: f"{row[name]:.2f}" for corner, name in zip(_CORNERS, BOX, strict=True)}
    box = SubElement(parent, "box", facts | edges | {"occluded": "0", "z_order": "0"})
    for name in names:
        SubElement(box, "attribute", name=name).text = answer(row[name])


def write_video(path: Path, table: pd.DataFrame, frame_times: np.ndarray, size: tuple[int, int]) -> None:
    """One video's rows. Each box is a track that lasts one frame."""
    names = classes(table)
    root = _document(names, "interpolation", len(frame_times))
    _children(SubElement(root[1][0], "original_size"), width=size[0], height=size[1])
    _children(root[1], source=Path(table.source.iloc[0]).name)
    for number, row in enumerate(table.to_dict("records")):
        track = SubElement(root, "track", id=str(number), label=_LABEL)
        frame = int(np.abs(frame_times - row["time_s"]).argmin())
        for outside in (0, 1)[: len(frame_times) - frame]:
            _add_box(track, row, names, frame=str(frame + outside), outside=str(outside), keyframe="1")
    write_xml(path, root)


def write_photos(path: Path, table: pd.DataFrame, sizes: dict[str, tuple[int, int]]) -> None:
    names = classes(table)
    root = _document(names, "annotation", len(sizes))
    for number, (source, rows) in enumerate(table.groupby("source")):
        width, height = map(str, sizes[source])
        image = SubElement(root, "image", id=str(number), name=Path(source).name, width=width, height=height)
        for row in rows.to_dict("records"):
            _add_box(image, row, names, label=_LABEL)
    write_xml(path, root)


def write_label_list(path: Path, names: list[str]) -> None:
    """What the Raw tab of a new task takes: CVAT imports only labels that the task already has."""
    choices = {"input_type": "radio", "mutable": True, "default_value": "no", "values": list(ANSWERS)}
    write_json(path, [{"name": _LABEL, "type": "rectangle", "attributes": [{"name": n} | choices for n in names]}])
