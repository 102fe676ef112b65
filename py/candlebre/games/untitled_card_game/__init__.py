"""Untitled Card Game"""
