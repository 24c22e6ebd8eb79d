"""ELAN's .eaf (EAF 3.0). A tier holds one subject's spans of one behaviour, since spans in a tier may not overlap."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pandas as pd

from classroom_yolo.errors import InputError
from classroom_yolo.files import read_text, relative_to, write_xml
from classroom_yolo.lesson.coding import COLUMNS, Coding

_DIVIDER = " | "
_ROOT = {
    "AUTHOR": "classroom-yolo",
    "DATE": "2000-01-01T00:00:00Z",  # required; fixed, so that the same results give the same file
    "FORMAT": "3.0",
    "VERSION": "3.0",
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
}


def write(path: Path, coding: Coding, video: Path | None) -> None:
    root = Element("ANNOTATION_DOCUMENT", _ROOT)
    header = SubElement(root, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
    if video:
        kind = "video/mp4" if video.suffix.lower() == ".mp4" else "video/*"
        nearby = relative_to(video, path.parent)
        SubElement(header, "MEDIA_DESCRIPTOR", MEDIA_URL=video.as_uri(), MIME_TYPE=kind, RELATIVE_MEDIA_URL=nearby)
    SubElement(header, "PROPERTY", NAME="lastUsedAnnotationId").text = str(len(coding.spans))
    order = SubElement(root, "TIME_ORDER")
    tiers = {}
    for subject in coding.subjects:
        for behaviour in coding.behaviours:
            names = {"TIER_ID": f"{subject}{_DIVIDER}{behaviour}", "PARTICIPANT": subject}
            tiers[subject, behaviour] = SubElement(root, "TIER", names, LINGUISTIC_TYPE_REF="behaviour")
    moments: list[tuple[int, str]] = []
    spans = coding.spans.sort_values("start_s", kind="stable").itertuples(index=False)
    for number, (subject, behaviour, start, end) in enumerate(spans, 1):
        slots = {"TIME_SLOT_REF1": f"ts{2 * number - 1}", "TIME_SLOT_REF2": f"ts{2 * number}"}
        moments += zip((round(start * 1000), round(end * 1000)), slots.values(), strict=True)
        holder = SubElement(tiers[subject, behaviour], "ANNOTATION")
        annotation = SubElement(holder, "ALIGNABLE_ANNOTATION", slots, ANNOTATION_ID=f"a{number}")
        SubElement(annotation, "ANNOTATION_VALUE").text = behaviour
    for milliseconds, slot in sorted(moments):
        SubElement(order, "TIME_SLOT", TIME_SLOT_ID=slot, TIME_VALUE=str(milliseconds))
    SubElement(
        root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="behaviour", TIME_ALIGNABLE="true", GRAPHIC_REFERENCES="false"
    )
    write_xml(path, root)


def _timed(annotation: Element, annotations: dict[str | None, Element]) -> Element:
    """An annotation on a dependent tier has the times of the one that it refers to."""
    for _ in annotations:
        if annotation.tag != "REF_ANNOTATION":
            break
        annotation = annotations.get(annotation.get("ANNOTATION_REF"), annotation)
    return annotation


def read(path: Path) -> Coding:
    """A tier's subject is its participant, or else its name. A name `subject | behaviour` gives its behaviour too."""
    try:
        root = ElementTree.fromstring(read_text(path))
        slots = {s.get("TIME_SLOT_ID"): float(s.get("TIME_VALUE", "nan")) / 1000 for s in root.iter("TIME_SLOT")}
        # ELAN counts from where the media is told to start.
        origins = [float(media.get("TIME_ORIGIN", 0)) / 1000 for media in root.iter("MEDIA_DESCRIPTOR")]
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"{path}: not an ELAN file: {error}") from None
    annotations = {annotation.get("ANNOTATION_ID"): annotation for annotation in root.iterfind("TIER/ANNOTATION/*")}
    rows, behaviours, subjects = [], [], []
    for tier in root.iter("TIER"):
        name, divided, behaviour = tier.get("TIER_ID", "").rpartition(_DIVIDER)
        subjects.append(tier.get("PARTICIPANT") or (name if divided else behaviour))
        behaviours += [behaviour] if divided else []
        for annotation in tier.iterfind("ANNOTATION/*"):
            timed = _timed(annotation, annotations)
            ends = [slots.get(timed.get(f"TIME_SLOT_REF{end}"), float("nan")) + sum(origins[:1]) for end in "12"]
            if not ends[0] <= ends[1]:
                raise InputError(f"{path}: annotation {annotation.get('ANNOTATION_ID')} has no usable start and end")
            rows.append((subjects[-1], behaviour if divided else annotation.findtext("ANNOTATION_VALUE", ""), *ends))
    return Coding(pd.DataFrame(rows, columns=COLUMNS), list(dict.fromkeys(behaviours)), list(dict.fromkeys(subjects)))
