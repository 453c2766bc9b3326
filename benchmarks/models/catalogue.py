"""The models, and the shapes at which each is run. Reading this file needs no Paddle."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

ROOT = Path("build/models")


class Part:
    """A call of a class or function in the maker's package. An option may itself be a part."""

    def __init__(self, path: str, **options: Any) -> None:
        self.path = path
        self.options = options


@dataclass(frozen=True)
class Architecture:
    name: str
    kind: str
    maker: str
    network: Part
    # Each input's MIN:OPT:MAX, as trtexec writes it, in the order of the network's arguments.
    shapes: dict[str, str]
    # Integer inputs hold ids from zero up to this bound, exclusive. All other inputs are float32.
    ids: dict[str, int] = field(default_factory=dict)
    # Whether it goes through Paddle's post-training quantisation.
    is_quantised: bool = False

    @property
    def path(self) -> Path:
        return ROOT / self.name / "model.json"

    @property
    def legacy_path(self) -> Path:
        return ROOT / self.name / "legacy" / "model.pdmodel"

    def profile(self, name: str) -> list[list[int]]:
        """The min, opt and max shapes of one input."""
        return [[int(size) for size in shape.split("x")] for shape in self.shapes[name].split(":")]


@dataclass(frozen=True)
class Released:
    name: str
    kind: str
    folder: str
    shapes: dict[str, str]

    @property
    def path(self) -> Path:
        return Path("build/makers/rapidocr_paddle/models", self.folder)

    legacy_path = path


_LINES = "1x3x48x64:1x3x48x160:2x3x48x320"
_IMAGES = "1x3x64x64:1x3x96x96:2x3x128x128"
# A table of positions, a window mask or a channel shuffle fixes the image size, so only the batch varies.
_FIXED_IMAGES = "1x3x224x224:2x3x224x224:3x3x224x224"
_TOKENS = "1x8:2x32:4x64"


def _on_images(name: str, kind: str, maker: str, network: Part, shapes: str = _IMAGES) -> Architecture:
    return Architecture(name, kind, maker, network, {"image" if maker == "paddledet" else "x": shapes})


def _nms(score_threshold: float, nms_threshold: float, keep_top_k: int) -> Part:
    return Part(
        "layers.MultiClassNMS",
        score_threshold=score_threshold,
        nms_threshold=nms_threshold,
        nms_top_k=1000,
        keep_top_k=keep_top_k,
    )


_PPYOLOE_S = {"width_mult": 0.5, "depth_mult": 0.33}
_PPYOLOE = Part(
    "architectures.yolo.YOLOv3",
    backbone=Part("backbones.cspresnet.CSPResNet", use_large_stem=True, **_PPYOLOE_S),
    neck=Part(
        "necks.custom_pan.CustomCSPPAN",
        in_channels=[128, 256, 512],
        out_channels=[768, 384, 192],
        act="swish",
        spp=True,
        **_PPYOLOE_S,
    ),
    yolo_head=Part("heads.ppyoloe_head.PPYOLOEHead", in_channels=[384, 192, 96], nms=_nms(0.01, 0.7, 300)),
    post_process=None,
)
_PICODET = Part(
    "architectures.picodet.PicoDet",
    backbone=Part("backbones.lcnet.LCNet", scale=0.75),
    neck=Part("necks.lc_pan.LCPAN", in_channels=[96, 192, 384], out_channels=96, num_features=4),
    head=Part(
        "heads.pico_head.PicoHeadV2",
        conv_feat=Part(
            "heads.pico_head.PicoFeat", feat_in=96, num_fpn_stride=4, share_cls_reg=True, use_se=True
        ),
        fpn_stride=[8, 16, 32, 64],
        reg_max=7,
        # The head reads a setting from its loss, even when it is not trained.
        loss_class=Part("losses.VarifocalLoss"),
        cell_offset=0.5,
        nms=_nms(0.025, 0.6, 100),
    ),
)
# `export_onnx` chooses the maker's code for one image, which has no loop over the batch.
_FASTER_RCNN = Part(
    "architectures.faster_rcnn.FasterRCNN",
    backbone=Part("backbones.resnet.ResNet", depth=34),
    neck=Part("necks.fpn.FPN", in_channels=[64, 128, 256, 512], out_channel=256),
    rpn_head=Part(
        "proposal_generator.rpn_head.RPNHead",
        anchor_generator={"anchor_sizes": [[32], [64], [128], [256], [512]], "strides": [4, 8, 16, 32, 64]},
        test_proposal={"pre_nms_top_n": 1000, "post_nms_top_n": 100, "nms_thresh": 0.7, "min_size": 0.0},
        in_channel=256,
        export_onnx=True,
    ),
    bbox_head=Part(
        "heads.bbox_head.BBoxHead",
        head=Part("heads.bbox_head.TwoFCHead"),
        in_channel=1024,
        roi_extractor={"resolution": 7, "spatial_scale": [1 / 4, 1 / 8, 1 / 16, 1 / 32], "aligned": True},
    ),
    bbox_post_process=Part(
        "post_process.BBoxPostProcess",
        decode=Part("layers.RCNNBox", export_onnx=True),
        nms=_nms(0.05, 0.5, 100),
        export_onnx=True,
    ),
)
_CENTERNET = Part(
    "architectures.centernet.CenterNet",
    backbone=Part("backbones.dla.DLA"),
    neck=Part("necks.centernet_fpn.CenterNetDLAFPN", in_channels=[16, 32, 64, 128, 256, 512]),
    head=Part("heads.centernet_head.CenterNetHead", in_channels=64, regress_ltrb=False),
    post_process=Part("post_process.CenterNetPostProcess", max_per_img=100, regress_ltrb=False),
)
_SOLOV2 = Part(
    "architectures.solov2.SOLOv2",
    backbone=Part("backbones.resnet.ResNet"),
    neck=Part("necks.fpn.FPN", in_channels=[256, 512, 1024, 2048], out_channel=256),
    mask_head=Part("heads.solov2_head.SOLOv2MaskHead"),
    solov2_head=Part("heads.solov2_head.SOLOv2Head", stacked_convs=2, mask_nms=Part("layers.MaskMatrixNMS")),
)
# The code after these networks is written for one image at a time.
_ONE_IMAGE = "1x3x64x64:1x3x96x96:1x3x128x160"
_OCR_DETECTION = Part(
    "text_detection.modeling.pp_ocrv5_mobile_det.PPOCRV5MobileDet",
    config=Part("text_detection.modeling._config_pp_ocrv5_mobile.PPOCRV5MobileDetConfig"),
)
# A block is its kernel size, channels in and out, stride, and whether it has squeeze and excitation.
# The strides shrink a line of text more in height than in width.
_OCR_BLOCKS = [
    [(3, 16, 32, 1, False)],
    [(3, 32, 64, 1, False), (3, 64, 64, 1, False)],
    [(3, 64, 128, (2, 1), False), (3, 128, 128, 1, False)],
    [(3, 128, 256, (1, 2), False), *[(5, 256, 256, 1, False)] * 4],
    [
        (5, 256, 512, (2, 1), True),
        (5, 512, 512, 1, True),
        (5, 512, 512, (2, 1), False),
        (5, 512, 512, 1, False),
    ],
]
_OCR_RECOGNITION = Part(
    "text_recognition.modeling.pp_ocrv5_mobile_rec.PPOCRV5MobileRec",
    config=Part(
        "text_recognition.modeling._config_pp_ocrv5_mobile_rec.PPOCRV5MobileRecConfig",
        backbone_config={"scale": 0.95, "divisor": 16, "block_configs": _OCR_BLOCKS},
    ),
)
_PP_LITESEG = Part(
    "pp_liteseg.PPLiteSeg",
    num_classes=19,
    backbone=Part("backbones.stdcnet.STDC1"),
    arm_out_chs=[32, 64, 128],
    seg_head_inter_chs=[32, 64, 64],
)
_SEGFORMER = Part(
    "segformer.SegFormer",
    num_classes=19,
    backbone=Part("backbones.mix_transformer.MixVisionTransformer_B0"),
    embedding_dim=256,
)
_ERNIE_NANO = Part(
    "ernie.modeling.ErnieModel",
    config=Part(
        "ernie.configuration.ErnieConfig",
        vocab_size=40000,
        hidden_size=312,
        intermediate_size=1248,
        num_hidden_layers=4,
        num_attention_heads=12,
        max_position_embeddings=2048,
        type_vocab_size=4,
        task_type_vocab_size=16,
        use_task_id=True,
        use_return_dict=False,
    ),
)

MODELS: dict[str, Architecture] = {
    model.name: model
    for model in [
        _on_images(
            "resnet50", "classifier", "paddle.vision", Part("resnet50"), "1x3x192x192:1x3x224x224:2x3x256x256"
        ),
        _on_images("mobilenet_v3_small", "classifier", "paddle.vision", Part("mobilenet_v3_small")),
        _on_images("mobilenet_v2", "classifier", "paddle.vision", Part("mobilenet_v2", scale=0.5)),
        _on_images("shufflenet_v2", "classifier", "paddle.vision", Part("shufflenet_v2_x0_5"), _FIXED_IMAGES),
        _on_images("squeezenet", "classifier", "paddle.vision", Part("squeezenet1_1")),
        _on_images("densenet121", "classifier", "paddle.vision", Part("densenet121")),
        _on_images(
            "inception_v3",
            "classifier",
            "paddle.vision",
            Part("inception_v3"),
            "1x3x96x96:1x3x128x128:2x3x160x160",
        ),
        _on_images("pp_lcnet", "classifier", "paddleclas", Part("legendary_models.pp_lcnet.PPLCNet_x1_0")),
        _on_images(
            "pp_hgnet_v2", "classifier", "paddleclas", Part("legendary_models.pp_hgnet_v2.PPHGNetV2_B0")
        ),
        _on_images("ghostnet", "classifier", "paddleclas", Part("model_zoo.ghostnet.GhostNet_x0_5")),
        _on_images("convnext_tiny", "classifier", "paddleclas", Part("model_zoo.convnext.ConvNeXt_tiny")),
        _on_images(
            "vit_tiny",
            "vision transformer",
            "paddleclas",
            Part(
                "model_zoo.vision_transformer.VisionTransformer",
                embed_dim=192,
                num_heads=3,
                qkv_bias=True,
                epsilon=1e-6,
            ),
            _FIXED_IMAGES,
        ),
        _on_images(
            "swin_tiny",
            "vision transformer",
            "paddleclas",
            Part("legendary_models.swin_transformer.SwinTransformer_tiny_patch4_window7_224"),
            _FIXED_IMAGES,
        ),
        _on_images("pp_ocrv5_det", "text detection", "paddlex", _OCR_DETECTION),
        _on_images("pp_ocrv5_rec", "text recognition", "paddlex", _OCR_RECOGNITION, _LINES),
        _on_images("pp_liteseg", "segmentation", "paddleseg", _PP_LITESEG),
        _on_images("bisenet_v2", "segmentation", "paddleseg", Part("bisenet.BiSeNetV2", num_classes=19)),
        _on_images(
            "unet",
            "segmentation",
            "paddleseg",
            Part("unet.UNet", num_classes=19),
            "1x3x32x32:1x3x48x48:2x3x64x64",
        ),
        _on_images("segformer_b0", "segmentation", "paddleseg", _SEGFORMER),
        _on_images("ppyoloe_s", "object detection", "paddledet", _PPYOLOE),
        _on_images(
            "picodet_s", "object detection", "paddledet", _PICODET, "1x3x64x64:1x3x128x128:2x3x192x192"
        ),
        Architecture(
            "ernie_nano",
            "text encoder",
            "paddlenlp",
            _ERNIE_NANO,
            {"input_ids": _TOKENS, "token_type_ids": _TOKENS},
            ids={"input_ids": 40000, "token_type_ids": 4},
        ),
    ]
}

# PaddleX keeps these out of TensorRT.
KEPT_OUT = [
    _on_images("faster_rcnn", "object detection", "paddledet", _FASTER_RCNN, _ONE_IMAGE),
    _on_images("centernet", "object detection", "paddledet", _CENTERNET, _ONE_IMAGE),
    _on_images("solov2", "instance segmentation", "paddledet", _SOLOV2, _ONE_IMAGE),
]
_LLAMA = Part(
    "llama.modeling.LlamaModel",
    config=Part(
        "llama.configuration.LlamaConfig",
        vocab_size=1000,
        hidden_size=64,
        intermediate_size=176,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=128,
        # The base class that `makers` replaces would set these.
        tensor_parallel_degree=1,
        sep_parallel_degree=1,
        output_hidden_states=False,
    ),
)
# Each layer has a cache of keys and one of values. A step gives them back, longer by its own tokens.
_CACHES = {
    f"{kind}_{layer}": "1x1x2x16:2x9x2x16:2x40x2x16" for layer in (0, 1) for kind in ("keys", "values")
}
LANGUAGE_AND_INT8 = [
    Architecture(
        "llama_tiny",
        "decoder",
        "paddlenlp",
        _LLAMA,
        {"input_ids": "1x1:2x3:2x8", **_CACHES},
        ids={"input_ids": 1000},
    ),
    # Paddle 3.3 saves a quantised model only at one shape.
    replace(
        MODELS["squeezenet"],
        name="squeezenet_int8",
        shapes={"x": ":".join(["1x3x64x64"] * 3)},
        is_quantised=True,
    ),
]
# These are a third party's copies of released models. They are installed beside the makers' packages.
RELEASED = [
    Released("ppocr_v4_det", "text detection, released", "ch_PP-OCRv4_det_infer", {"x": _IMAGES}),
    Released("ppocr_v4_rec", "text recognition, released", "ch_PP-OCRv4_rec_infer", {"x": _LINES}),
    Released("ppocr_v2_cls", "text direction, released", "ch_ppocr_mobile_v2_cls_infer", {"x": _LINES}),
]
VERIFIED: dict[str, Architecture | Released] = {
    model.name: model
    for models in (MODELS.values(), KEPT_OUT, LANGUAGE_AND_INT8, RELEASED)
    for model in models
}
SAVABLE = MODELS | {model.name: model for model in [*KEPT_OUT, *LANGUAGE_AND_INT8]}
