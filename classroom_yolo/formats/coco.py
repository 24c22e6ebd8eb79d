"""COCO's JSON of boxes. Each category is a class."""

from typing import Any

from classroom_yolo.formats.marks import Mark, Marks, corners


def parse(content: dict[str, Any]) -> Marks:
    names = {category["id"]: category["name"] for category in content["categories"]}
    images = {image["id"]: image for image in content["images"]}
    found = Marks(classes=list(names.values()), noun="annotation")
    for place, item in enumerate(content["annotations"], 1):
        if item["image_id"] not in images or item["category_id"] not in names:
            raise ValueError(f"annotation {place} has an image_id or a category_id that the file does not list")
        if item.get("iscrowd") or not item.get("bbox"):
            found.other_shapes += 1
            continue
        image = images[item["image_id"]]
        canvas = (float(image["width"]), float(image["height"])) if image.get("width") else None
        values = {names[item["category_id"]]: 1.0}
        found.marks.append(Mark(place, image["file_name"], corners(*item["bbox"]), values, canvas=canvas))
    return found
