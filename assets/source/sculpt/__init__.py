"""Builds models from solids, lights them, and writes them as sprites.

Lengths are in cells. x runs right, y down, and z towards the eye, which sees without perspective.
"""
